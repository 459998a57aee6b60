package dev.podium.internal.bind;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the tables of small inputs, queries and outcomes that {@link Example} describes. */
class ExamplesTest {
    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> layouts() throws IOException {
        return tests("layouts.txt");
    }

    @TestFactory
    Stream<DynamicTest> numbers() throws IOException {
        return tests("numbers.txt");
    }

    @TestFactory
    Stream<DynamicTest> columns() throws IOException {
        return tests("columns.txt");
    }

    @TestFactory
    Stream<DynamicTest> joins() throws IOException {
        return tests("joins.txt");
    }

    private Stream<DynamicTest> tests(String resource) throws IOException {
        return Example.in(resource).stream()
                .map(example ->
                        dynamicTest(example.title(), () -> example.check(Files.createTempDirectory(folder, "files"))));
    }
}
