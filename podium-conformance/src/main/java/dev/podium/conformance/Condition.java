package dev.podium.conformance;

import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;

/** One {@code --where}. */
record Condition(Key key, String operator, String value) {
    private static final Pattern NO_LEADING_ZERO = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?");

    String text() {
        return key.text() + operator + value;
    }

    boolean holds(Map<String, String> row) {
        return key.values(row).stream().anyMatch(this::matches) != operator.startsWith("!");
    }

    /** Returns whether the row can be tested yet, and with no risk of finding it bad. */
    boolean isSafeFor(Map<String, String> row) {
        boolean ordersNumbers = operator.matches("[<>]=?") && Texts.isPlainNumber(value);
        return row.containsKey(key.column()) && !ordersNumbers && !key.column().equals("t");
    }

    private boolean matches(String text) {
        String wanted = key.function().equals("hour") && value.matches("[0-9]") ? "0" + value : Texts.nfc(value);
        if (operator.endsWith("~")) {
            return Pattern.compile(wanted).matcher(text).find();
        }
        if (operator.equals("=") || operator.equals("!=")) {
            boolean numbers = NO_LEADING_ZERO.matcher(text).matches()
                    && NO_LEADING_ZERO.matcher(wanted).matches();
            return numbers ? new BigDecimal(text).compareTo(new BigDecimal(wanted)) == 0 : text.equals(wanted);
        }
        if (Texts.isPlainNumber(wanted)) {
            return Texts.number(text)
                    .filter(number -> allows(number.compareTo(new BigDecimal(wanted))))
                    .isPresent();
        }
        return allows(Texts.byCodePoint(text, wanted));
    }

    private boolean allows(int order) {
        return operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }
}
