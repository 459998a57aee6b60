package dev.podium;

import dev.podium.error.BadQueryException;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.model.DecimalMark;
import dev.podium.model.InputFormat;
import dev.podium.model.KeyFunction;
import dev.podium.model.Tokens;
import dev.podium.model.TotalRow;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What to rank. A query is immutable: each method returns a changed copy, so one can be shared and extended freely.
 * Keys, measures and conditions are written as on the command line.
 */
public final class Query {
    final Plan plan;

    private Query(Plan plan) {
        this.plan = plan;
    }

    /** Ranks the words of a text. */
    public static Query words() {
        return new Query(Plan.EMPTY.with(Option.WORDS, true));
    }

    /** Ranks lines; with {@link #groupBy}, groups; with {@link #by} alone, single rows. */
    public static Query top() {
        return new Query(Plan.EMPTY);
    }

    /** Adds a file or folder to read. */
    public Query from(Path path) {
        return from(Input.of(path));
    }

    /** Adds an input to read. */
    public Query from(Input input) {
        return new Query(plan.plus(Option.INPUTS, List.of(input.spec)));
    }

    /** Sets the folder that the relative paths of inputs, lookups, stop words and outputs start from. */
    public Query directory(Path directory) {
        return with(Option.DIRECTORY, directory);
    }

    /** Adds keys to group by, such as {@code "movieId"} or {@code "year(time),store"}. */
    public Query groupBy(String... keys) {
        return new Query(plan.plus(Option.GROUP, List.of(keys)));
    }

    /** Ranks groups by a measure such as {@code "avg(rating)"}, or single rows by a column. */
    public Query by(String measureOrColumn) {
        return with(Option.BY, measureOrColumn);
    }

    /** Adds keys to rank within. For words, these are {@code "initial"} and {@code "file"}. */
    public Query per(String... keys) {
        return new Query(plan.plus(Option.PER, List.of(keys)));
    }

    /** Adds measures or columns to show. */
    public Query show(String... measuresOrColumns) {
        return new Query(plan.plus(Option.SHOW, List.of(measuresOrColumns)));
    }

    /** Adds a condition that rows must meet, such as {@code "status=404"}. */
    public Query where(String condition) {
        return new Query(plan.plus(Option.WHERE, List.of(condition)));
    }

    /** Looks each row up in a file, by the one column name that both share. */
    public Query join(Path lookup) {
        return join(Join.of(lookup));
    }

    /** Adds a lookup. */
    public Query join(Join join) {
        return new Query(plan.plus(Option.JOINS, List.of(join.plan)));
    }

    /** Lets keys call {@code name(column)}. */
    public Query function(String name, KeyFunction function) {
        Map<String, KeyFunction> functions = new HashMap<>(plan.get(Option.FUNCTIONS));
        functions.put(name.toLowerCase(Locale.ROOT), function);
        return with(Option.FUNCTIONS, Map.copyOf(functions));
    }

    /** Keeps the best {@code count}, in each {@link #per} group if there is one. The default is 10. */
    public Query limit(long count) {
        return new Query(plan.without(Option.ALL).with(Option.LIMIT, atLeast(1, count, Option.LIMIT)));
    }

    /** Keeps everything. */
    public Query all() {
        return new Query(plan.without(Option.LIMIT).with(Option.ALL, true));
    }

    /** Puts the smallest score first. */
    public Query bottom() {
        return with(Option.BOTTOM, true);
    }

    /** Also keeps whatever ties with the last one kept. */
    public Query withTies() {
        return with(Option.WITH_TIES, true);
    }

    /** Ranks only groups with at least this many rows that have a value for the ranked measure. */
    public Query minCount(long rows) {
        return with(Option.MIN_COUNT, atLeast(0, rows, Option.MIN_COUNT));
    }

    /** Sets how text is cut into words. */
    public Query tokens(Tokens tokens) {
        return with(Option.TOKENS, tokens);
    }

    /** Leaves the case of words as it is. */
    public Query keepCase() {
        return with(Option.KEEP_CASE, true);
    }

    /** Leaves out common English words, for {@code "en"}, or else the words in the file of that name. */
    public Query stopWords(String enOrFile) {
        return with(Option.STOP_WORDS, enOrFile);
    }

    /** Takes the words from one column of a table. */
    public Query column(String column) {
        return with(Option.COLUMN, column);
    }

    /** Sets the format of the inputs, which is otherwise seen from each file's head. */
    public Query inputFormat(InputFormat format) {
        return with(Option.INPUT_FORMAT, format);
    }

    /** Sets the separator of the inputs, which is otherwise seen from each file's head. */
    public Query delimiter(String delimiter) {
        return with(Option.DELIMITER, delimiter);
    }

    /** Sets the encoding of inputs and lookups. The default is UTF-8, or what a byte-order mark says. */
    public Query encoding(String name) {
        return with(Option.ENCODING, name);
    }

    /** Says whether the inputs have a header. */
    public Query header(boolean present) {
        return new Query(withHeader(plan, present));
    }

    /** Takes the header from this line, counted from 1. */
    public Query headerRow(long line) {
        return with(Option.HEADER_ROW, atLeast(1, line, Option.HEADER_ROW));
    }

    /** Sets the decimal mark, which is otherwise settled for each column by the file's head. */
    public Query decimal(DecimalMark mark) {
        return with(Option.DECIMAL, mark);
    }

    /** Adds texts that stand for a missing value. */
    public Query missing(String... texts) {
        return new Query(plan.plus(Option.MISSING, List.of(texts)));
    }

    /** Says what to do with a last row that is labelled Total, which is otherwise an error. */
    public Query totalRow(TotalRow choice) {
        return with(Option.TOTAL_ROW, choice);
    }

    /** Leaves out bad rows, and counts them in a note, instead of failing at the first. */
    public Query skipBadRows() {
        return with(Option.SKIP_BAD_ROWS, true);
    }

    /** Returns the command line that asks for the same. */
    @Override
    public String toString() {
        return plan.command();
    }

    static Plan withHeader(Plan plan, boolean present) {
        return plan.without(Option.HEADER)
                .without(Option.NO_HEADER)
                .with(present ? Option.HEADER : Option.NO_HEADER, true);
    }

    private <T> Query with(Option<T> option, T value) {
        return new Query(plan.with(option, value));
    }

    private static long atLeast(long least, long value, Option<Long> option) {
        if (value < least) {
            throw new BadQueryException(option.flag() + " must be " + least + " or more, not " + value + ".");
        }
        return value;
    }
}
