package dev.podium.internal.storage;

import dev.podium.internal.bytes.ByteBuf;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The text of one source as UTF-8, decompressed and without a byte-order mark.
 *
 * <p>UTF-8 is passed on unchecked. In other encodings, what does not decode becomes the byte FF. Every failure, of the
 * returned streams too, is an unchecked {@link dev.podium.error.PodiumException} that names the source.
 *
 * <p>Any number of threads may use it. A file is open only while a stream of it is; a pipe stays open from the start.
 */
public final class Content {
    private static final int PROBE_BYTES = 1024;

    private final Source source;
    private final Compression compression;
    private final TextEncoding encoding;
    private final @Nullable Pipe pipe;

    private Content(Source source, Compression compression, TextEncoding encoding, @Nullable Pipe pipe) {
        this.source = source;
        this.compression = compression;
        this.encoding = encoding;
        this.pipe = pipe;
    }

    /**
     * Looks at a source's first bytes, and refuses it if it is not text.
     *
     * @param encoding the name of its encoding, or empty for UTF-8; a byte-order mark overrules it
     */
    public static Content open(Source source, String encoding) {
        Charset given = Encodings.named(encoding);
        StoredStream stored = new StoredStream(source, 0);
        Lookahead in = new Lookahead(stored);
        Pipe pipe = null;
        try {
            Compression compression = Compression.of(in.peek(PROBE_BYTES));
            if (compression != Compression.NONE) {
                in = new Lookahead(DecompressedStream.of(source.name(), compression, in));
            }
            TextEncoding found = TextEncoding.of(source.name(), in.peek(PROBE_BYTES), given);
            if (source.size() < 0) {
                in.skipNBytes(found.markBytes());
                pipe = new Pipe(stored, new Lookahead(found.toUtf8(in)));
            }
            return new Content(source, compression, found, pipe);
        } catch (IOException e) {
            throw Failures.reading(source.name(), e);
        } finally {
            if (pipe == null) {
                in.close();
            }
        }
    }

    public Source source() {
        return source;
    }

    /** Says whether the text lies in a file just as it is, so that it can be opened at any offset. */
    public boolean seekable() {
        return pipe == null && compression == Compression.NONE && encoding.isUtf8();
    }

    /** Returns the text's length in bytes if it is seekable, and else -1. */
    public long size() {
        return seekable() ? source.size() - encoding.markBytes() : -1;
    }

    /** Returns the first {@code bytes} bytes of the text, or all if it is shorter. A pipe must not be open yet. */
    public ByteBuf head(int bytes) {
        try {
            if (pipe != null) {
                return pipe.peek(bytes);
            }
            if (seekable()) {
                int length = (int) Math.min(bytes, size());
                ByteBuf head = new ByteBuf(length + 1);
                try (InputStream in = open(0)) {
                    head.size = in.readNBytes(head.bytes, 0, length);
                }
                return head;
            }
            try (Lookahead in = new Lookahead(open(0))) {
                return in.peek(bytes);
            }
        } catch (IOException e) {
            throw Failures.reading(source.name(), e);
        }
    }

    /** Opens the text at an offset, which must be 0 unless it is seekable. A pipe can be opened only once. */
    public InputStream open(long textOffset) {
        return open(textOffset, null);
    }

    /** Opens it likewise, and tells {@code storedBytesRead} how many more bytes each read took from the source. */
    public InputStream open(long textOffset, @Nullable LongConsumer storedBytesRead) {
        if (textOffset < 0 || (textOffset > 0 && !seekable())) {
            throw new IllegalArgumentException(source.name() + " cannot be opened at " + textOffset);
        }
        if (pipe != null) {
            return pipe.take(storedBytesRead);
        }
        boolean plain = compression == Compression.NONE;
        StoredStream stored = new StoredStream(source, plain ? textOffset + encoding.markBytes() : 0);
        stored.reportTo(storedBytesRead);
        return encoding.toUtf8(plain ? stored : decompressedAfterMark(stored));
    }

    private InputStream decompressedAfterMark(StoredStream stored) {
        InputStream in = DecompressedStream.of(source.name(), compression, stored);
        try {
            in.skipNBytes(encoding.markBytes());
            return in;
        } catch (IOException e) {
            Cleanup.close(in);
            throw Failures.reading(source.name(), e);
        } catch (RuntimeException e) {
            Cleanup.close(in);
            throw e;
        }
    }

    /** The one opening of a one-shot source, kept until its reader comes. */
    private static final class Pipe {
        private final StoredStream stored;
        private final Lookahead text;
        private boolean taken;

        Pipe(StoredStream stored, Lookahead text) {
            this.stored = stored;
            this.text = text;
        }

        synchronized ByteBuf peek(int bytes) throws IOException {
            requireUntaken();
            return text.peek(bytes);
        }

        synchronized InputStream take(@Nullable LongConsumer storedBytesRead) {
            requireUntaken();
            taken = true;
            stored.reportTo(storedBytesRead);
            return text;
        }

        private void requireUntaken() {
            if (taken) {
                throw new IllegalStateException("A pipe or stream can be read only once");
            }
        }
    }
}
