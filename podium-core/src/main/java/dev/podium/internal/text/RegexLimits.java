package dev.podium.internal.text;

import java.math.BigInteger;

/**
 * Refuses a pattern on which RE2/J would hang, or run out of heap or stack. It has no limits of its own, writes counted
 * repeats out in full, and recurses over operators. So a character or class has size 1, and an operator, anchor or
 * parenthesis has size 4: {@code (ab){10}} has size 100. Malformed patterns are left for RE2/J to explain.
 */
final class RegexLimits {
    private static final int MAX_SIZE = 10_000;
    private static final int MAX_DEPTH = 100;
    private static final int OPERATOR = 4;

    // RE2/J never finishes folding the case of these old forms of Cyrillic letters.
    private static final int FIRST_UNFOLDABLE = 0x1C80;
    private static final int LAST_UNFOLDABLE = 0x1C88;

    private final String pattern;
    private final int[] sizeBeforeGroup = new int[MAX_DEPTH];
    private int depth;
    private int at;
    private int size;
    /** The size of what a repeat would apply to. */
    private int operand;

    private boolean mayIgnoreCase;

    private RegexLimits(String pattern) {
        this.pattern = pattern;
    }

    static void check(String pattern) {
        RegexLimits limits = new RegexLimits(pattern);
        while (limits.at < pattern.length()) {
            limits.readPart();
            if (limits.size > MAX_SIZE) {
                throw Regex.refusal(
                        pattern,
                        "is too large: with its repeats written out it has over " + MAX_SIZE + " characters, counting "
                                + OPERATOR + " for each operator. Shorten it, or use + or * in place of a count.");
            }
        }
    }

    private void readPart() {
        if (take("(")) {
            openGroup();
        } else if (take(")")) {
            size += OPERATOR;
            operand = depth == 0 ? 0 : size - sizeBeforeGroup[--depth];
        } else if (take("*") || take("+") || take("?")) {
            size += OPERATOR;
            operand += OPERATOR;
        } else if (take("{")) {
            readCount();
        } else if (take("[")) {
            readClass();
        } else if (take("\\Q")) {
            while (at < pattern.length() && !take("\\E")) {
                addCharacter(pattern.charAt(at++));
            }
        } else if (take("|") || take("^") || take("$") || take("\\b") || take("\\B") || take("\\A") || take("\\z")) {
            addOperand(OPERATOR);
        } else {
            addCharacter(readCharacter());
        }
    }

    private void addCharacter(int codePoint) {
        checkFolding(codePoint, codePoint);
        addOperand(1);
    }

    private void addOperand(int itsSize) {
        size += itsSize;
        operand = itsSize;
    }

    private void openGroup() {
        if (take("?")) {
            mayIgnoreCase |= takeRun("imsU").contains("i");
            takeRun("imsU-");
            if (take(")")) {
                // Flags are no operand: a repeat after them applies to what came before.
                return;
            }
            take(":");
        }
        if (depth == MAX_DEPTH) {
            throw Regex.refusal(pattern, "nests groups more than " + MAX_DEPTH + " deep. Use fewer parentheses.");
        }
        sizeBeforeGroup[depth++] = size;
        size += OPERATOR;
    }

    private void readCount() {
        String counts = takeRun("0123456789,");
        if (!counts.matches("(0|[1-9]\\d{0,3})(,(0|[1-9]\\d{0,3})?)?") || !take("}")) {
            size += counts.length();
            addOperand(1);
            return;
        }
        String[] bounds = counts.split(",", -1);
        int least = Integer.parseInt(bounds[0]);
        int most = counts.endsWith(",") ? least + 1 : Integer.parseInt(bounds[bounds.length - 1]);
        int repeated = operand * Math.max(1, most) + OPERATOR * Math.max(0, most - least);
        size += repeated - operand;
        operand = repeated;
    }

    private void readClass() {
        take("^");
        do {
            int start = at;
            if (!take("[:") || takeRun("^abcdefghijklmnopqrstuvwxyz").isEmpty() || !take(":]")) {
                at = start;
                int first = readCharacter();
                checkFolding(first, !pattern.startsWith("-]", at) && take("-") ? readCharacter() : first);
            }
        } while (at < pattern.length() && !take("]"));
        addOperand(1);
    }

    /** Returns the code point of a character or of a braced hex escape, and 0 for any other escape. */
    private int readCharacter() {
        if (take("\\x{")) {
            String hex = takeRun("0123456789abcdefABCDEF");
            take("}");
            return new BigInteger("0" + hex, 16).intValue();
        }
        if (take("\\p{") || take("\\P{")) {
            int close = pattern.indexOf('}', at);
            at = close < 0 ? pattern.length() : close + 1;
            return 0;
        }
        boolean escaped = take("\\");
        if (at == pattern.length()) {
            return 0;
        }
        int codePoint = pattern.codePointAt(at);
        at += Character.charCount(codePoint);
        return escaped && codePoint < 0x80 ? 0 : codePoint;
    }

    private void checkFolding(int first, int last) {
        if (mayIgnoreCase && first <= LAST_UNFOLDABLE && last >= FIRST_UNFOLDABLE) {
            throw Regex.refusal(
                    pattern,
                    "ignores case over U+1C80 to U+1C88, which is not supported. Leave those out of the range, or"
                            + " drop (?i) and search lower() of the column.");
        }
    }

    private boolean take(String text) {
        boolean found = pattern.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    private String takeRun(String characters) {
        int start = at;
        while (at < pattern.length() && characters.indexOf(pattern.charAt(at)) >= 0) {
            at++;
        }
        return pattern.substring(start, at);
    }
}
