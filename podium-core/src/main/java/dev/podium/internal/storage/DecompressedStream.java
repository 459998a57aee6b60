package dev.podium.internal.storage;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStream;
import dev.podium.error.BadDataException;
import dev.podium.error.PodiumException;
import dev.podium.error.RunFailedException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;
import org.jspecify.annotations.Nullable;

/** Decompresses all members, streams or frames of a file. Whatever the codec rejects is bad data. */
final class DecompressedStream extends BulkInputStream {
    /** Each file gets its own, and the launcher's collector is slow to take back arrays of 16 KB or more. */
    private static final int BUFFER = 15 << 10;

    /** What {@code zstd --long=31} writes. A frame takes only as much memory as its own window needs. */
    private static final int MAX_WINDOW_LOG = 31;

    private final String name;
    private final Compression compression;
    private final InputStream stored;
    private @Nullable InputStream codec;

    private DecompressedStream(String name, Compression compression, InputStream stored) {
        this.name = name;
        this.compression = compression;
        this.stored = stored;
    }

    /** Returns an InputStream, so that verifying a caller does not load this class and the codecs with it. */
    static InputStream of(String name, Compression compression, InputStream stored) {
        return new DecompressedStream(name, compression, stored);
    }

    @Override
    int readSome(byte[] into, int at, int length) {
        try {
            if (codec == null) {
                codec = openCodec();
            }
            return codec.read(into, at, length);
        } catch (PodiumException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            String detail = e instanceof EOFException ? "it ends too early" : Failures.reason(e);
            throw new BadDataException(
                    name, "the " + format() + " data is cut short or damaged (" + detail + "). Get a whole copy.");
        } catch (LinkageError e) {
            throw new RunFailedException(
                    "Cannot read " + name + ": the " + format() + " library did not load (" + Failures.reason(e)
                            + "). Decompress the file into a pipe instead.",
                    e);
        }
    }

    private InputStream openCodec() throws IOException {
        return switch (compression) {
            case GZIP ->
                GzipCompressorInputStream.builder()
                        .setInputStream(new BufferedInputStream(stored, BUFFER))
                        .setDecompressConcatenated(true)
                        .get();
            // This codec takes one byte at a time, so a lock in the buffer would show.
            case BZIP2 ->
                new BZip2CompressorInputStream(
                        new UnsynchronizedBufferedInputStream.Builder()
                                .setInputStream(stored)
                                .setBufferSize(BUFFER)
                                .get(),
                        true);
            case ZSTD -> new ZstdInputStream(stored, RecyclingBufferPool.INSTANCE).setLongMax(MAX_WINDOW_LOG);
            case NONE -> stored;
        };
    }

    private String format() {
        return compression.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public void close() {
        Cleanup.close(codec);
        Cleanup.close(stored);
    }
}
