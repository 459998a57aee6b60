package dev.podium.internal.text;

/**
 * Refuses a pattern that would exhaust the heap or the stack of RE2/J, which writes counted repeats out in full and
 * has no limit of its own. Each character, class, group and operator is one part: {@code (ab){10}} has about 40.
 * Malformed patterns are left for RE2/J to explain.
 */
final class RegexLimits {
    static final int MAX_PARTS = 5000;
    static final int MAX_DEPTH = 100;

    private final String pattern;
    private final int[] partsBeforeGroup = new int[MAX_DEPTH];
    private int depth;
    private int at;
    private int parts;
    /** The size of what a repeat would apply to. */
    private int operand;

    private RegexLimits(String pattern) {
        this.pattern = pattern;
    }

    static void check(String pattern) {
        RegexLimits limits = new RegexLimits(pattern);
        while (limits.at < pattern.length()) {
            limits.readPart();
            if (limits.parts > MAX_PARTS) {
                throw Regex.refusal(
                        pattern,
                        "is too large: with its repeats written out it has over " + MAX_PARTS
                                + " parts. Shorten it, or use + or * in place of a count.");
            }
        }
    }

    private void readPart() {
        switch (pattern.charAt(at++)) {
            case '(' -> openGroup();
            case ')' -> {
                parts++;
                operand = depth == 0 ? 1 : parts - partsBeforeGroup[--depth];
            }
            case '*', '+', '?' -> {
                parts++;
                operand++;
            }
            case '{' -> readCount();
            case '[' -> readClass();
            case '\\' -> readEscape();
            default -> addOperands(1);
        }
    }

    private void addOperands(int count) {
        if (count > 0) {
            parts += count;
            operand = 1;
        }
    }

    private void openGroup() {
        int flagsEnd = endOfRun(at + 1, "imsU-");
        if (pattern.startsWith("?", at) && pattern.startsWith(")", flagsEnd)) {
            // Flags are no operand: a repeat after them applies to what came before.
            at = flagsEnd + 1;
            return;
        }
        if (depth == MAX_DEPTH) {
            throw Regex.refusal(pattern, "nests groups more than " + MAX_DEPTH + " deep. Use fewer parentheses.");
        }
        partsBeforeGroup[depth++] = parts++;
    }

    private void readCount() {
        int end = endOfRun(at, "0123456789,");
        String counts = pattern.substring(at, end);
        if (!pattern.startsWith("}", end) || !counts.matches("(0|[1-9]\\d{0,3})(,(0|[1-9]\\d{0,3})?)?")) {
            addOperands(1);
            return;
        }
        String[] bounds = counts.split(",", -1);
        int least = Integer.parseInt(bounds[0]);
        int most = counts.endsWith(",") ? least + 1 : Integer.parseInt(bounds[bounds.length - 1]);
        int repeated = operand * Math.max(1, most) + Math.max(0, most - least);
        parts += repeated - operand;
        operand = repeated;
        at = end + 1;
    }

    private void readClass() {
        at += pattern.startsWith("^", at) ? 1 : 0;
        do {
            int nameEnd = endOfRun(at + 2, "^abcdefghijklmnopqrstuvwxyz");
            if (pattern.startsWith("[:", at) && pattern.startsWith(":]", nameEnd)) {
                at = nameEnd + 2;
            } else {
                at += pattern.startsWith("\\", at) ? 2 : 1;
            }
        } while (at < pattern.length() && pattern.charAt(at) != ']');
        at++;
        addOperands(1);
    }

    private void readEscape() {
        if (pattern.startsWith("Q", at)) {
            int end = indexOrEnd("\\E");
            addOperands(end - at - 1);
            at = end + 2;
        } else {
            boolean braced = pattern.startsWith("{", at + 1) && "xpP".indexOf(pattern.charAt(at)) >= 0;
            at = (braced ? indexOrEnd("}") : at) + 1;
            addOperands(1);
        }
    }

    private int indexOrEnd(String text) {
        int index = pattern.indexOf(text, at);
        return index < 0 ? pattern.length() : index;
    }

    private int endOfRun(int from, String characters) {
        int end = from;
        while (end < pattern.length() && characters.indexOf(pattern.charAt(end)) >= 0) {
            end++;
        }
        return end;
    }
}
