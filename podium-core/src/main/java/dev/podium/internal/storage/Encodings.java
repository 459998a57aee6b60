package dev.podium.internal.storage;

import dev.podium.error.BadQueryException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Finds the charset that a user means by a name. */
public final class Encodings {
    private Encodings() {}

    /** The empty name means UTF-8. Letter case, hyphens, underscores and spaces do not matter. */
    public static Charset named(String name) {
        String key = squeezed(name);
        try {
            return switch (key) {
                case "", "utf8", "utf8sig", "utf8bom", "cp65001" -> StandardCharsets.UTF_8;
                // Java gives most of these names to IBM's code pages of the same numbers.
                case "cp949", "949", "uhc" -> Charset.forName("x-windows-949");
                case "cp932", "932" -> Charset.forName("windows-31j");
                case "cp950", "950" -> Charset.forName("x-windows-950");
                case "cp936", "936", "windows936" -> Charset.forName("x-mswin-936");
                case "cp874", "874" -> Charset.forName("x-windows-874");
                default -> Charset.forName(name);
            };
        } catch (IllegalArgumentException notJavasSpelling) {
            return search(name, key);
        }
    }

    /** Loads every charset, so it comes last. */
    private static Charset search(String name, String key) {
        for (Charset charset : Charset.availableCharsets().values()) {
            if (squeezed(charset.name()).equals(key)) {
                return charset;
            }
            for (String alias : charset.aliases()) {
                if (squeezed(alias).equals(key)) {
                    return charset;
                }
            }
        }
        throw new BadQueryException(
                "Unknown encoding '" + name + "'. Usual ones are utf-8, utf-16le, latin1, cp1252, cp949 and cp932.");
    }

    /** Returns the bytes in a code unit: 2 for UTF-16, 4 for UTF-32, and else 1. */
    static int unitBytes(Charset charset) {
        String name = charset.name();
        return name.contains("UTF-16") ? 2 : name.contains("UTF-32") ? 4 : 1;
    }

    private static String squeezed(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }
}
