package dev.podium.cli.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellWordsTest {
    @Test
    void quotesWorkAsInAShell() {
        assertThat(ShellWords.split(" a 'b c'\t\"split(g,'|')\" '' d\\ e f'g'\"h\" \\\n i"))
                .containsExactly("a", "b c", "split(g,'|')", "", "d e", "fgh", "i");
        assertThat(ShellWords.split("'\\d' \"\\d \\\" \\\\\" \\'")).containsExactly("\\d", "\\d \" \\", "'");
    }

    @Test
    void nothingIsExpanded() {
        assertThat(ShellWords.split("$HOME ~ *.txt `id` a>1 x|y;z"))
                .containsExactly("$HOME", "~", "*.txt", "`id`", "a>1", "x|y;z");
    }
}
