package dev.podium.internal.storage;

import dev.podium.error.BadDataException;
import dev.podium.internal.bytes.ByteBuf;
import org.jspecify.annotations.Nullable;

/** Refuses files that are not text, by the name of their format where it is a common one. */
final class BinaryFormats {
    private static final String EXPORT = ", not text. Export it as CSV or JSON lines first.";
    private static final String SAVE = ", not text. Save the sheet as CSV first.";
    private static final String IMAGE = "an image, not text. Leave it out of the inputs.";

    private BinaryFormats() {}

    /** @param wide whether the text is said to be UTF-16 or UTF-32, where NUL bytes are ordinary */
    static void refuse(String name, ByteBuf head, boolean wide) {
        String what = bySignature(head);
        if (what == null && !wide && holdsNul(head)) {
            what = byLetters(head);
        }
        if (what != null) {
            throw new BadDataException(name, "this is " + what);
        }
    }

    /** Signatures that no text starts with. */
    private static @Nullable String bySignature(ByteBuf head) {
        if (starts(head, "PK\3\4") || starts(head, "PK\5\6") || starts(head, "PK\7\b")) {
            return "a zip archive or a workbook (xlsx, ods), not text. Unzip it, or save the sheet as CSV.";
        } else if (starts(head, "\u00D0\u00CF\u0011\u00E0")) {
            return "an Excel workbook (xls) or another Office file" + SAVE;
        } else if (starts(head, "PAR1\u0015")) {
            return "a Parquet file" + EXPORT;
        } else if (starts(head, "Obj\1")) {
            return "an Avro file" + EXPORT;
        } else if (starts(head, "SQLite format 3\0")) {
            return "an SQLite database" + EXPORT;
        } else if (starts(head, "SEQ\6")) {
            return "a Hadoop SequenceFile, not text. Convert it with hadoop fs -text.";
        } else if (starts(head, "%PDF-1.") || starts(head, "%PDF-2.")) {
            return "a PDF document, not plain text. Extract its text first, for example with pdftotext.";
        } else if (starts(head, "\u00FD7zXZ\0")) {
            return "compressed with xz, which is not supported. Pipe it in through xz -dc.";
        } else if (starts(head, "\4\"M\u0018") || starts(head, "\2!L\u0018")) {
            return "compressed with lz4, which is not supported. Pipe it in through lz4 -dc.";
        } else if (starts(head, "7z\u00BC\u00AF'\u001C")) {
            return "a 7z archive, not text. Unpack it first.";
        } else if (Magic.has(head, 257, "ustar\0") || Magic.has(head, 257, "ustar  \0")) {
            return "a tar archive, not text. Unpack it and give the folder.";
        } else if (starts(head, "\u0089PNG") || starts(head, "\u00FF\u00D8\u00FF")) {
            return IMAGE;
        } else if (Compression.of(head) != Compression.NONE) {
            return "compressed twice. Decompress it once first.";
        }
        return null;
    }

    /** Signatures that a text could start with, which only name a file already known to be binary. */
    private static String byLetters(ByteBuf head) {
        if (starts(head, "PAR1") || starts(head, "PARE")) {
            return "a Parquet file" + EXPORT;
        } else if (starts(head, "ORC")) {
            return "an ORC file" + EXPORT;
        } else if (starts(head, "ARROW1")) {
            return "an Arrow file" + EXPORT;
        } else if (starts(head, "GIF8")
                || starts(head, "BM")
                || starts(head, "II*\0")
                || starts(head, "MM\0*")
                || Magic.has(head, 8, "WEBP")) {
            return IMAGE;
        }
        return "a binary file: it holds NUL bytes. If it is UTF-16 text with no byte-order mark, give"
                + " --encoding utf-16le or utf-16be.";
    }

    private static boolean starts(ByteBuf head, String signature) {
        return Magic.has(head, 0, signature);
    }

    private static boolean holdsNul(ByteBuf head) {
        for (int i = 0; i < head.size; i++) {
            if (head.bytes[i] == 0) {
                return true;
            }
        }
        return false;
    }
}
