package dev.podium.cli.options;

import dev.podium.error.BadQueryException;
import java.util.Locale;

/**
 * One use of an option.
 *
 * @param text its value, which is empty for a flag
 */
public record Argument(Option option, String text) {
    // The launcher applies the same bounds before it passes a size to the JVM.
    private static final long LEAST_MEMORY = 32L << 20;
    private static final long MOST_MEMORY = 4L << 40;

    long number(long least, long most) {
        long number = wholeNumber(text);
        if (number < least || number > most) {
            String range = most == Long.MAX_VALUE ? "of " + least + " or more" : "from " + least + " to " + most;
            throw wrong("a whole number " + range, option == Option.LIMIT ? " To keep everything, use --all." : "");
        }
        return number;
    }

    long bytes() {
        int power = text.isEmpty() ? 0 : "kmgt".indexOf(Character.toLowerCase(text.charAt(text.length() - 1))) + 1;
        long number = wholeNumber(power == 0 ? text : text.substring(0, text.length() - 1));
        long unit = 1L << (10 * power);
        if (number > MOST_MEMORY / unit || number * unit < LEAST_MEMORY) {
            throw wrong("a size from 32m to 4t", " Give a whole number and k, m, g or t, as in 256m or 8g.");
        }
        return number * unit;
    }

    /** Returns the value in lower case, if it is one of the option's choices. */
    String choice() {
        String choice = text.toLowerCase(Locale.ROOT);
        if (!option.choices().contains(choice)) {
            throw wrong("one of " + String.join(", ", option.choices()), Spelling.suggestion(text, option.choices()));
        }
        return choice;
    }

    /** Returns the name of the enum constant that the value stands for. */
    String constant() {
        return choice().toUpperCase(Locale.ROOT);
    }

    String delimiter() {
        return text.equalsIgnoreCase("tab") ? "\t" : text.replace("\\t", "\t");
    }

    BadQueryException wrong(String wanted, String remedy) {
        return new BadQueryException(option.flag() + " takes " + wanted + ", not '" + text + "'." + remedy);
    }

    /** Returns -1 for anything but plain digits that fit a long. */
    private static long wholeNumber(String digits) {
        for (int i = 0; i < digits.length(); i++) {
            if (digits.charAt(i) < '0' || digits.charAt(i) > '9') {
                return -1;
            }
        }
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException e) {
            return -1;
        }
    }
}
