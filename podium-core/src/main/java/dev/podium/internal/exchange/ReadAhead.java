package dev.podium.internal.exchange;

import static java.util.Objects.requireNonNull;

import dev.podium.error.CancelledException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.task.Workers;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleCursor;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Takes the next stretch of a cursor on another thread while the last one is read. An idle thread soon ends, so none is
 * left waiting if the reader walks away.
 */
final class ReadAhead implements TupleCursor, ThreadFactory, AutoCloseable {
    private final TupleCursor source;
    private final int stretchBytes;
    private final ExecutorService helper =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), this);
    private final Tuple tuple = new Tuple();
    private ByteBuf stretch;
    private Future<ByteBuf> coming;
    private int at;

    ReadAhead(TupleCursor source, int stretchBytes) {
        this.source = source;
        this.stretchBytes = stretchBytes;
        stretch = new ByteBuf();
        coming = helper.submit(new Filling(source, new ByteBuf(), stretchBytes));
    }

    private record Filling(TupleCursor source, ByteBuf spent, int enough) implements Callable<ByteBuf> {
        @Override
        public ByteBuf call() {
            // An object of this thread's own, since one in a cache line of the reader's would slow both.
            ByteBuf filled = new ByteBuf(0);
            filled.bytes = spent.bytes;
            filled.reserve(enough + enough / 8);
            for (Tuple next; filled.size < enough && (next = source.next()) != null; ) {
                next.writeTo(filled);
            }
            return filled;
        }
    }

    @Override
    public @Nullable Tuple next() {
        if (at == stretch.size && !turn()) {
            return null;
        }
        at = tuple.read(stretch.bytes, at).end;
        return tuple;
    }

    private boolean turn() {
        ByteBuf filled = await();
        if (filled == stretch) {
            return false;
        }
        if (filled.size >= stretchBytes) {
            coming = helper.submit(new Filling(source, stretch, stretchBytes));
        }
        stretch = filled;
        at = 0;
        return filled.size > 0;
    }

    private ByteBuf await() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancelledException();
        }
        try {
            return coming.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        } catch (ExecutionException e) {
            throw Workers.unchecked(requireNonNull(e.getCause()));
        }
    }

    @Override
    public Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "podium-merge");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void close() {
        helper.shutdownNow();
    }
}
