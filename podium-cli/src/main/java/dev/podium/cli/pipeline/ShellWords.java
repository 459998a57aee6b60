package dev.podium.cli.pipeline;

import dev.podium.error.BadQueryException;
import java.util.ArrayList;
import java.util.List;

/** Splits a step into words with a POSIX shell's quoting. Nothing is expanded, and no other character is special. */
final class ShellWords {
    private ShellWords() {}

    static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '\\' && i + 1 < line.length() && escapes(quote, line.charAt(i + 1))) {
                char next = line.charAt(++i);
                if (next != '\n') {
                    word.append(next);
                    inWord = true;
                }
            } else if (quote == 0 && " \t\r\n".indexOf(c) >= 0) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
            } else {
                inWord = true;
                if (quote == 0 && (c == '\'' || c == '"')) {
                    quote = c;
                } else if (quote != 0 && c == quote) {
                    quote = 0;
                } else {
                    word.append(c);
                }
            }
        }
        if (quote != 0) {
            throw new BadQueryException(
                    "A " + quote
                            + " is never closed. If the step holds ' #', where YAML starts a comment, write it as a block after >-.");
        }
        if (inWord) {
            words.add(word.toString());
        }
        return words;
    }

    private static boolean escapes(char quote, char next) {
        return quote == 0 || (quote == '"' && "\"\\$`\n".indexOf(next) >= 0);
    }
}
