package dev.podium.internal.number;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** The texts that stand for no value, in any letter case. */
public final class MissingValues implements Serializable {
    private final List<String> texts = new ArrayList<>(List.of("", "NA", "N/A", "null", "NaN", "-"));
    private final boolean anyIsNumber;

    public MissingValues(List<String> more) {
        boolean number = false;
        for (String text : more) {
            texts.add(text.strip());
            ByteBuf bytes = ByteBuf.of(text.strip());
            number |= new NumberSyntax().readsEitherWay(bytes.bytes, 0, bytes.size, new Decimal());
        }
        anyIsNumber = number;
    }

    /** Returns whether one of them, such as -999, would also read as a number. */
    public boolean anyIsNumber() {
        return anyIsNumber;
    }

    public boolean contains(byte[] bytes, int from, int to) {
        if (!Swar.isAscii(bytes, from, to) || (from < to && (bytes[from] == ' ' || bytes[to - 1] == ' '))) {
            return contains(new String(bytes, from, to - from, UTF_8).strip());
        }
        for (int i = 0; i < texts.size(); i++) {
            if (sameAscii(texts.get(i), bytes, from, to)) {
                return true;
            }
        }
        return false;
    }

    public boolean contains(String cell) {
        for (String text : texts) {
            if (text.equalsIgnoreCase(cell)) {
                return true;
            }
        }
        return false;
    }

    private static boolean sameAscii(String text, byte[] bytes, int from, int to) {
        if (text.length() != to - from) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (Character.toLowerCase(text.charAt(i)) != Character.toLowerCase((char) bytes[from + i])) {
                return false;
            }
        }
        return true;
    }
}
