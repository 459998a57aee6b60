package dev.podium.internal.storage;

import dev.podium.error.BadDataException;
import dev.podium.internal.bytes.ByteBuf;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** How one file's text is encoded, and the length of the byte-order mark before it. */
record TextEncoding(Charset charset, int markBytes) {
    /** Settles it from the first bytes, after decompression, and refuses what is not text. */
    static TextEncoding of(String name, ByteBuf head, Charset given) throws IOException {
        // Every mark starts with 00, EF, FE or FF, so most files never load the library.
        boolean mayHaveMark = head.size > 1 && (head.bytes[0] == 0 || (head.bytes[0] & 0xFF) >= 0xEF);
        TextEncoding marked = mayHaveMark ? Marks.find(head) : null;
        if (marked != null) {
            return marked;
        }
        BinaryFormats.refuse(name, head, Encodings.unitBytes(given) > 1);
        if (head.size > 0 && (given.name().equals("UTF-16") || given.name().equals("UTF-32"))) {
            throw new BadDataException(
                    name,
                    "it has no byte-order mark to tell which " + given + " it is. Give --encoding " + given
                            + "LE, as Windows writes it, or " + given + "BE.");
        }
        return new TextEncoding(given, 0);
    }

    boolean isUtf8() {
        return charset.equals(StandardCharsets.UTF_8);
    }

    /** Turns the bytes that follow the mark into UTF-8. */
    InputStream toUtf8(InputStream in) {
        return isUtf8() ? in : TranscodedStream.of(in, charset);
    }

    private static final class Marks {
        static @Nullable TextEncoding find(ByteBuf head) throws IOException {
            try (BOMInputStream in = BOMInputStream.builder()
                    .setInputStream(new ByteArrayInputStream(head.bytes, 0, head.size))
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get()) {
                ByteOrderMark mark = in.getBOM();
                return mark == null ? null : new TextEncoding(Charset.forName(mark.getCharsetName()), mark.length());
            }
        }
    }
}
