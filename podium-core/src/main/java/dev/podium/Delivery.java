package dev.podium;

import static java.util.Objects.requireNonNull;

import dev.podium.error.BadQueryException;
import dev.podium.error.CancelledException;
import dev.podium.error.RunFailedException;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.plan.InputSpec;
import dev.podium.internal.run.Execution;
import dev.podium.internal.storage.PendingOutput;
import dev.podium.internal.storage.Source;
import dev.podium.internal.storage.Volume;
import dev.podium.internal.write.RowWriter;
import dev.podium.internal.write.RowWriters;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes one ranking to its outputs. No file takes its name until all have been written. */
final class Delivery implements Volume, AutoCloseable {
    private final Volume volume;
    private final List<Output> outputs;
    private final Map<Output, PendingOutput> files = new LinkedHashMap<>();

    Delivery(Volume volume, List<Output> outputs) {
        this.volume = volume;
        this.outputs = outputs;
    }

    /** Finds a bad output path before any work is done. */
    void prepare() {
        for (Output output : outputs) {
            if (output.location != null) {
                files.put(output, volume.create(output.location));
            }
        }
    }

    /** Lists an input, unless an output would take its place: a ranking keeps too little of it. */
    @Override
    public List<Source> list(InputSpec input) {
        List<Source> sources = volume.list(input);
        for (PendingOutput file : files.values()) {
            for (Source source : sources) {
                if (file.replaces(source)) {
                    throw new BadQueryException(
                            "The output would replace the input " + source.name() + ". Give -o another name.");
                }
            }
        }
        return sources;
    }

    @Override
    public PendingOutput create(String location) {
        return volume.create(location);
    }

    List<String> write(Execution execution) {
        RowWriter[] writers = new RowWriter[outputs.size()];
        int current = 0;
        try {
            for (; current < writers.length; current++) {
                Output output = outputs.get(current);
                OutputStream stream =
                        output.stream != null ? output.stream : requireNonNull(files.get(output)).stream();
                writers[current] =
                        RowWriters.open(output.format, execution.heading(), stream, output.width, output.color);
            }
            for (Pieces row = execution.next(); row != null; row = execution.next()) {
                for (current = 0; current < writers.length; current++) {
                    writers[current].write(row);
                }
            }
            List<String> notes = execution.notes();
            for (current = 0; current < writers.length; current++) {
                writers[current].finish(notes);
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new CancelledException();
            }
            for (current = 0; current < writers.length; current++) {
                PendingOutput file = files.get(outputs.get(current));
                if (file != null) {
                    file.commit();
                }
            }
            return notes;
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancelledException();
            }
            String location = outputs.get(current).location;
            throw new RunFailedException(
                    "Cannot write " + (location == null ? "the result" : location) + ": " + e.getMessage() + ".", e);
        }
    }

    @Override
    public void close() {
        for (PendingOutput file : files.values()) {
            file.close();
        }
    }
}
