package dev.podium.cli.pipeline;

import dev.podium.Input;
import dev.podium.Join;
import dev.podium.cli.options.Queries;
import java.io.InputStream;
import java.util.function.UnaryOperator;

/** Makes the queries of steps, in which {@code @name} is another step's result. */
final class StepQueries extends Queries {
    private final UnaryOperator<String> locationOfResult;

    StepQueries(InputStream standardInput, UnaryOperator<String> locationOfResult) {
        super(standardInput);
        this.locationOfResult = locationOfResult;
    }

    @Override
    protected Input input(String source) {
        return source.startsWith(Step.RESULT_OF)
                ? Input.result(source, locationOfResult.apply(stepName(source)))
                : super.input(source);
    }

    @Override
    protected Join lookup(String source) {
        Join join = super.lookup(source);
        return source.startsWith(Step.RESULT_OF) ? join.as(stepName(source)) : join;
    }

    private static String stepName(String source) {
        return source.substring(Step.RESULT_OF.length());
    }
}
