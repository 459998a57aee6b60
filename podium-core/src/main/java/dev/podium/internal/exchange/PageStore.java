package dev.podium.internal.exchange;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.storage.TempFile;
import java.nio.file.Path;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Keeps pages of tuples: in memory up to a budget, and beyond it in a temporary file. It is thread-safe. */
public final class PageStore implements AutoCloseable {
    /** A page that is in memory, or else at an offset in the file. */
    record Page(@Nullable ByteBuf buffer, long offset, int size) {}

    /** The memory that the stores of one run share. Freed pages are used again, so they are never garbage. */
    public static final class Pool {
        final int pageBytes;
        private final long budget;
        private final Path tempDir;
        private final ArrayDeque<ByteBuf> free = new ArrayDeque<>();
        private long stored;

        public Pool(long budget, int pageBytes, Path tempDir) {
            this.budget = budget;
            this.pageBytes = pageBytes;
            this.tempDir = tempDir;
        }

        /** Returns an empty page with room for at least {@code bytes}. */
        ByteBuf take(int bytes) {
            ByteBuf page = bytes <= pageBytes ? reused() : null;
            return page != null ? page : new ByteBuf(Math.max(bytes, pageBytes));
        }

        private synchronized @Nullable ByteBuf reused() {
            return free.pollLast();
        }

        public synchronized void recycle(ByteBuf page) {
            if (page.bytes.length == pageBytes + ByteBuf.SLACK) {
                page.size = 0;
                free.add(page);
            }
        }

        private synchronized boolean charge(long bytes) {
            if (bytes > 0 && stored + bytes > budget) {
                return false;
            }
            stored += bytes;
            return true;
        }
    }

    final Pool pool;
    private @Nullable TempFile file;

    public PageStore(Pool pool) {
        this.pool = pool;
    }

    /** Takes over a page. */
    Page put(ByteBuf page) {
        if (pool.charge(page.bytes.length)) {
            return new Page(page, 0, page.size);
        }
        Page spilled = new Page(null, file().append(page.bytes, 0, page.size), page.size);
        pool.recycle(page);
        return spilled;
    }

    /** Gives a page back, once. The caller recycles it. */
    ByteBuf take(Page page) {
        ByteBuf buffer = page.buffer();
        if (buffer != null) {
            pool.charge(-buffer.bytes.length);
            return buffer;
        }
        buffer = pool.take(page.size());
        file().read(page.offset(), buffer.bytes, 0, page.size());
        buffer.size = page.size();
        return buffer;
    }

    private synchronized TempFile file() {
        if (file == null) {
            file = TempFile.create(pool.tempDir);
        }
        return file;
    }

    @Override
    public synchronized void close() {
        if (file != null) {
            file.close();
        }
    }
}
