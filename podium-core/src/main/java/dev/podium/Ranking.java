package dev.podium;

import static java.util.Objects.requireNonNull;

import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.run.Execution;
import dev.podium.model.Column;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The result of a query. Its rows are streamed, so they can be read once, by one thread, and need not fit in memory.
 * Close it to free its temporary files.
 */
public final class Ranking implements Iterable<Row>, AutoCloseable {
    private final Execution execution;
    private @Nullable List<String> notes;
    private boolean started;
    private boolean closed;

    Ranking(Execution execution) {
        this.execution = execution;
    }

    /** Returns the columns of the rows. */
    public List<Column> columns() {
        return execution.heading().columns();
    }

    /**
     * Returns the rows, best first within each {@code per} group.
     *
     * @throws IllegalStateException if the rows or the notes have been asked for before
     */
    @Override
    public Iterator<Row> iterator() {
        if (started) {
            throw new IllegalStateException("A ranking's rows can be read once, before its notes.");
        }
        started = true;
        return new Iterator<>() {
            private @Nullable Pieces waiting;

            @Override
            public boolean hasNext() {
                if (waiting == null) {
                    waiting = open().next();
                }
                return waiting != null;
            }

            @Override
            public Row next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Row row = new Row(columns(), requireNonNull(waiting));
                waiting = null;
                return row;
            }
        };
    }

    /** Returns the rows as a stream. Closing it closes the ranking. */
    public Stream<Row> stream() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED), false)
                .onClose(this::close);
    }

    /** Returns sentences on what was left out. Read the rows first: any that remain are passed over. */
    public List<String> notes() {
        started = true;
        if (notes == null) {
            notes = open().notes();
        }
        return notes;
    }

    private Execution open() {
        if (closed) {
            throw new IllegalStateException("The ranking is closed.");
        }
        return execution;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            execution.close();
        }
    }
}
