package dev.podium.internal.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * Turns text of another charset into UTF-8. A sequence that does not decode becomes the byte FF, which UTF-8 never
 * holds; U+FFFD would pass for text, and merge different keys.
 */
final class TranscodedStream extends BulkInputStream {
    /** It keeps all buffers below 16 KB, for the reason given in {@link DecompressedStream}. */
    private static final int BLOCK = 5 << 10;

    /** A lone surrogate carries a decoding error through to the encoder. */
    private static final char UNDECODABLE = (char) 0xDC00;

    private final InputStream in;
    private final int unitBytes;
    private final CharsetDecoder decoder;
    private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    private final ByteBuffer raw = ByteBuffer.allocate(BLOCK).limit(0);
    private final CharBuffer chars;
    private final ByteBuffer utf8;
    private boolean inputEnded;

    private TranscodedStream(InputStream in, Charset charset) {
        this.in = in;
        unitBytes = Encodings.unitBytes(charset);
        decoder = charset.newDecoder();
        // Large enough that a block never overflows either of them.
        chars = CharBuffer.allocate((BLOCK + 8) * (int) Math.ceil(decoder.maxCharsPerByte()));
        utf8 = ByteBuffer.allocate(3 * chars.capacity()).limit(0);
    }

    static InputStream of(InputStream in, Charset charset) {
        return new TranscodedStream(in, charset);
    }

    @Override
    int readSome(byte[] into, int at, int length) throws IOException {
        if (!utf8.hasRemaining()) {
            if (inputEnded) {
                return -1;
            }
            refill();
            decode();
            encode();
        }
        int count = Math.min(length, utf8.remaining());
        utf8.get(into, at, count);
        return count;
    }

    private void refill() throws IOException {
        raw.compact();
        int count = in.read(raw.array(), raw.position(), raw.remaining());
        inputEnded = count < 0;
        raw.position(raw.position() + Math.max(count, 0)).flip();
    }

    private void decode() {
        chars.clear();
        CoderResult result = decoder.decode(raw, chars, inputEnded);
        while (result.isError()) {
            chars.put(UNDECODABLE);
            skipUndecodable(result.length());
            result = decoder.decode(raw, chars, inputEnded);
        }
        if (inputEnded) {
            decoder.flush(chars);
        }
        chars.flip();
    }

    /** Some decoders count the character after a broken one as part of it, though it may end the cell or the line. */
    private void skipUndecodable(int length) {
        int end = raw.position() + length;
        int next = Math.min(end, raw.position() + unitBytes);
        while (unitBytes == 1 && next < end && (raw.get(next) < 0 || Character.isLetterOrDigit(raw.get(next)))) {
            next++;
        }
        raw.position(next);
    }

    private void encode() {
        utf8.clear();
        encoder.reset();
        while (encoder.encode(chars, utf8, true).isError()) {
            chars.get();
            utf8.put((byte) 0xFF);
        }
        utf8.flip();
    }

    @Override
    public void close() {
        Cleanup.close(in);
    }
}
