package dev.podium.cli.options;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every option. The parser, the help, the man page and the completions are all made from this table.
 *
 * <p>Each is given by its synopsis: names, then the label of its value, if it has one. A label with bars lists all the
 * values there are, and dots after it mean that the option can be repeated.
 */
public enum Option {
    WORDS_PER(Section.WORDS, "--per initial|file...", "Rank within each first letter, or within each file."),
    TOKENS(
            Section.WORDS,
            "--tokens unicode|whitespace",
            "Cut text by Unicode's word rules (the default), or at white space only."),
    KEEP_CASE(Section.WORDS, "--keep-case", "Do not lower-case the words."),
    STOP_WORDS(
            Section.WORDS, "--stop-words FILE", "Leave out the words in FILE, or common English words if FILE is en."),
    COLUMN(Section.WORDS, "--column COLUMN", "Take the text from this column of a table."),

    GROUP(
            Section.GROUPS,
            "-g --group KEYS...",
            "Rank the groups of rows that share these keys. A key is a column, by name or number, or lower(c), initial(c), split(c,'SEP'), match(c,'REGEX'), year(c), month(c), date(c) or hour(c)."),
    BY(
            Section.GROUPS,
            "--by MEASURE",
            "Rank groups by count (the default), share, sum(c), avg(c), min(c), max(c), median(c), distinct(c), bayes(c) or bayes(c,M). Without -g, rank single rows by this column."),
    PER(Section.GROUPS, "--per KEYS...", "Make a separate ranking for each value of these keys."),
    SHOW(Section.GROUPS, "--show ITEMS...", "Also print these measures or columns."),
    WHERE(
            Section.GROUPS,
            "--where CONDITION...",
            "Use only the rows that meet a condition such as status=404 or 'year(time)>=2020'. The operators are = != < <= > >= and, for regular expressions, ~ and !~. When repeated, all must hold."),

    JOIN(Section.JOINS, "--join FILE...", "Look each row up in FILE, and make its columns available."),
    ON(
            Section.JOINS,
            "--on KEY[=KEY]",
            "Match by this column, or by the input's column on the left and the lookup's on the right. The default is the one name that they share."),
    AS(
            Section.JOINS,
            "--as NAME",
            "Name the lookup, as in NAME.column. The default is the file's name up to its first dot."),
    DROP_UNMATCHED(Section.JOINS, "--drop-unmatched", "Leave out rows that have no match."),
    JOIN_DELIMITER(Section.JOINS, "--join-delimiter TEXT", "Set the lookup's separator."),
    JOIN_ENCODING(Section.JOINS, "--join-encoding NAME", "Set the lookup's encoding."),
    JOIN_HEADER(Section.JOINS, "--join-header", "The lookup has a header."),
    JOIN_NO_HEADER(Section.JOINS, "--join-no-header", "The lookup has no header."),

    LIMIT(Section.RANKING, "-k --limit N", "Keep the best N (default 10), for each --per group if there are any."),
    ALL(Section.RANKING, "--all", "Keep the whole ranking."),
    BOTTOM(Section.RANKING, "--bottom", "Put the smallest score first."),
    WITH_TIES(Section.RANKING, "--with-ties", "Do not cut inside a tie."),
    MIN_COUNT(Section.RANKING, "--min-count N", "Leave out groups in which fewer than N rows have a value to rank by."),

    FORMAT(
            Section.OUTPUT,
            "--format table|tsv|csv|json|jsonl|grouped|markdown|html",
            "The default is table on a terminal, and tsv elsewhere."),
    OUTPUT(
            Section.OUTPUT,
            "-o --output FILE",
            "Write to FILE, whole or not at all. Without --format, its extension sets the format."),

    INPUT_FORMAT(
            Section.READING,
            "--input-format csv|fields|log|jsonl",
            "The default is what each file's first lines look like."),
    DELIMITER(
            Section.READING, "-d --delimiter TEXT", "Set the separator of cells. A tab can be written as tab or \\t."),
    ENCODING(
            Section.READING,
            "--encoding NAME",
            "Set the encoding of inputs and lookups, such as latin1 or cp949. The default is UTF-8, unless there is a byte-order mark."),
    HEADER(Section.READING, "--header", "The inputs have a header."),
    NO_HEADER(Section.READING, "--no-header", "The inputs have no header."),
    HEADER_ROW(Section.READING, "--header-row N", "The header is on line N."),
    DECIMAL(Section.READING, "--decimal point|comma", "Set the decimal mark of numbers."),
    MISSING(
            Section.READING,
            "--missing TEXT...",
            "Take TEXT for a missing number, like the empty cell, NA, N/A, null, NaN and -."),
    TOTAL_ROW(Section.READING, "--total-row skip|keep", "Say what to do with a last row that is labelled Total."),
    SKIP_BAD_ROWS(
            Section.READING, "--skip-bad-rows", "Count and leave out rows that cannot be read, instead of stopping."),

    ENGINE(Section.RUNNING, "--engine local|hadoop", "Run in this process (the default), or as MapReduce jobs."),
    SETTING(Section.RUNNING, "-D NAME=VALUE...", "Set a Hadoop property."),
    THREADS(Section.RUNNING, "--threads N", "Use N threads. The default is one for each core."),
    MEMORY(
            Section.RUNNING,
            "--memory SIZE",
            "Limit the heap to SIZE, such as 256m or 8g. What does not fit goes to temporary files."),
    TEMP_DIR(Section.RUNNING, "--temp-dir DIR", "Put temporary files in DIR."),
    EXPLAIN(Section.RUNNING, "--explain", "Print the plan, and how each input is understood, instead of running."),
    QUIET(Section.RUNNING, "-q --quiet", "Print no notes and no progress."),
    VERBOSE(Section.RUNNING, "--verbose", "Print details of the run, and stack traces."),
    HELP(Section.RUNNING, "-h --help", "Print help."),
    VERSION(Section.RUNNING, "-V --version", "Print the version.");

    private static final String REPEATS = "...";

    private final Section section;
    private final String names;
    private final String label;
    private final boolean repeatable;
    private final String description;

    Option(Section section, String synopsis, String description) {
        this.section = section;
        this.description = description;
        repeatable = synopsis.endsWith(REPEATS);
        int space = synopsis.indexOf(' ', synopsis.lastIndexOf(" -") + 1);
        names = space < 0 ? synopsis : synopsis.substring(0, space);
        label = space < 0 ? "" : synopsis.substring(space + 1, synopsis.length() - (repeatable ? REPEATS.length() : 0));
    }

    /** Returns the first option that has this name, in any command. */
    static @Nullable Option named(String name) {
        for (Option option : values()) {
            if (option.names().contains(name)) {
                return option;
            }
        }
        return null;
    }

    public Section section() {
        return section;
    }

    /** Returns the short name, if there is one, and then the long one. */
    public List<String> names() {
        return List.of(names.split(" ", -1));
    }

    /** Returns the longest name. */
    public String flag() {
        return names.substring(names.indexOf(' ') + 1);
    }

    public boolean takesValue() {
        return !label.isEmpty();
    }

    /** Returns what stands for the value in help, such as {@code N}. */
    public String label() {
        return label;
    }

    /** Returns the values that are allowed, or nothing if there is no such list. */
    public List<String> choices() {
        return label.contains("|") ? List.of(label.split("\\|", -1)) : List.of();
    }

    public boolean repeatable() {
        return repeatable;
    }

    /** Returns the names and the label, such as {@code -k, --limit N}. */
    public String synopsis() {
        return names.replace(" ", ", ") + (takesValue() ? " " + label : "");
    }

    public String description() {
        return description;
    }
}
