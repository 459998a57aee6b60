package dev.podium.internal.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Makes inputs for the storage tests. */
final class Samples {
    private Samples() {}

    /** One byte for each char. */
    static byte[] latin1(String bytes) {
        return bytes.getBytes(ISO_8859_1);
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    static byte[] compress(Compression compression, byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case NONE -> packed;
            case GZIP -> new GZIPOutputStream(packed);
            case BZIP2 -> new BZip2CompressorOutputStream(packed, 1);
            case ZSTD -> new ZstdOutputStream(packed).setChecksum(true);
        }) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    /** A slow pipe: few bytes at a time, and never any known to be waiting. */
    static Source trickle(byte[] bytes, int step) {
        return OneShotSource.ofStream("in", new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int at, int length) {
                return super.read(into, at, Math.min(length, step));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        });
    }

    static byte[] textOf(Source source, String encoding) throws IOException {
        try (InputStream in = Content.open(source, encoding).open(0)) {
            return in.readAllBytes();
        }
    }

    static Path mkfifo(Path path) throws InterruptedException {
        try {
            assumeTrue(new ProcessBuilder("mkfifo", path.toString()).start().waitFor() == 0);
            return path;
        } catch (IOException e) {
            return abort("needs mkfifo");
        }
    }
}
