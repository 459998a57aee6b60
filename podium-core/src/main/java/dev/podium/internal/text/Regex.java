package dev.podium.internal.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.podium.error.BadQueryException;
import dev.podium.internal.bytes.ByteBuf;
import org.jspecify.annotations.Nullable;

/** A user's regular expression, in RE2's syntax, for searching text that is in NFC. Threads may share it. */
public final class Regex {
    private final Search search;

    /** Throws {@link BadQueryException} if the pattern is malformed, unsupported or over {@link RegexLimits}. */
    public Regex(String pattern) {
        String normal = Nfc.normalize(pattern);
        Search literal = Literal.parse(normal);
        search = literal != null ? literal : new Compiled(normal);
    }

    /** Says whether the pattern matches anywhere in a range of valid UTF-8. */
    public boolean find(byte[] b, int from, int to) {
        return search.find(b, from, to);
    }

    /** Writes group 1 of the first match, or the whole match if there is no group, or nothing. */
    void appendMatch(byte[] b, int from, int to, ByteBuf out) {
        search.appendMatch(b, from, to, out);
    }

    static BadQueryException refusal(String pattern, String causeAndRemedy) {
        String shown = pattern.codePointCount(0, pattern.length()) <= 60
                ? pattern
                : pattern.substring(0, pattern.offsetByCodePoints(0, 60)) + "...";
        return new BadQueryException("The regular expression '" + shown + "' " + causeAndRemedy);
    }

    private interface Search {
        boolean find(byte[] b, int from, int to);

        void appendMatch(byte[] b, int from, int to, ByteBuf out);
    }

    /** Fixed text, perhaps tied to the start or the end. */
    private record Literal(Needle needle, boolean atStart, boolean atEnd) implements Search {
        private static final String OPERATORS = "\\.+*?()|[]{}^$";
        private static final String ESCAPABLE = OPERATORS + "/-\"' ";

        static @Nullable Literal parse(String pattern) {
            boolean atStart = pattern.startsWith("^");
            boolean atEnd = false;
            StringBuilder text = new StringBuilder();
            for (int at = atStart ? 1 : 0; at < pattern.length(); ) {
                char c = pattern.charAt(at++);
                if (OPERATORS.indexOf(c) < 0) {
                    text.append(c);
                } else if (c == '$' && at == pattern.length()) {
                    atEnd = true;
                } else if (c == '\\' && at < pattern.length() && ESCAPABLE.indexOf(pattern.charAt(at)) >= 0) {
                    text.append(pattern.charAt(at++));
                } else {
                    return null;
                }
            }
            return new Literal(new Needle(text.toString()), atStart, atEnd);
        }

        @Override
        public boolean find(byte[] b, int from, int to) {
            return indexIn(b, from, to) >= 0;
        }

        @Override
        public void appendMatch(byte[] b, int from, int to, ByteBuf out) {
            int at = indexIn(b, from, to);
            if (at >= 0) {
                out.add(b, at, at + needle.length());
            }
        }

        private int indexIn(byte[] b, int from, int to) {
            if (!atStart && !atEnd) {
                return needle.indexIn(b, from, to);
            }
            int spare = to - from - needle.length();
            int at = atStart ? from : from + spare;
            boolean fits = (atStart && atEnd) ? spare == 0 : spare >= 0;
            return (fits && needle.isAt(b, at)) ? at : -1;
        }
    }

    private static final class Compiled implements Search {
        private final Pattern compiled;

        Compiled(String pattern) {
            RegexLimits.check(pattern);
            try {
                compiled = Pattern.compile(pattern);
            } catch (PatternSyntaxException e) {
                throw refusal(
                        pattern,
                        "cannot be read: " + e.getDescription() + ". Use RE2's syntax, which has no look-around, no"
                                + " back-references and no counts above 1000; a backslash makes punctuation plain.");
            }
        }

        @Override
        public boolean find(byte[] b, int from, int to) {
            return compiled.matcher(Utf8.text(b, from, to)).find();
        }

        @Override
        public void appendMatch(byte[] b, int from, int to, ByteBuf out) {
            Matcher matcher = compiled.matcher(Utf8.text(b, from, to));
            String found = matcher.find() ? matcher.group(Math.min(1, matcher.groupCount())) : null;
            if (found != null) {
                out.add(found);
            }
        }
    }
}
