package dev.podium.internal.plan;

import dev.podium.model.DecimalMark;
import dev.podium.model.InputFormat;
import dev.podium.model.KeyFunction;
import dev.podium.model.Tokens;
import dev.podium.model.TotalRow;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One setting of a {@link Plan}: its name on the command line, its type and its default. */
public final class Option<T> {
    public static final Option<Boolean> WORDS = new Option<>("", false);
    public static final Option<List<InputSpec>> INPUTS = new Option<>("", List.of());
    public static final Option<Path> DIRECTORY = new Option<>("", Path.of(""));
    public static final Option<List<Plan>> JOINS = new Option<>("--join", List.of());
    public static final Option<Map<String, KeyFunction>> FUNCTIONS = new Option<>("", Map.of());

    public static final Option<List<String>> GROUP = new Option<>("--group", List.of());
    public static final Option<String> BY = new Option<>("--by", "");
    public static final Option<List<String>> PER = new Option<>("--per", List.of());
    public static final Option<List<String>> SHOW = new Option<>("--show", List.of());
    public static final Option<List<String>> WHERE = new Option<>("--where", List.of());
    public static final Option<Long> LIMIT = new Option<>("--limit", 10L);
    public static final Option<Boolean> ALL = new Option<>("--all", false);
    public static final Option<Boolean> BOTTOM = new Option<>("--bottom", false);
    public static final Option<Boolean> WITH_TIES = new Option<>("--with-ties", false);
    public static final Option<Long> MIN_COUNT = new Option<>("--min-count", 0L);

    public static final Option<Tokens> TOKENS = new Option<>("--tokens", Tokens.UNICODE);
    public static final Option<Boolean> KEEP_CASE = new Option<>("--keep-case", false);
    public static final Option<String> STOP_WORDS = new Option<>("--stop-words", "");
    public static final Option<String> COLUMN = new Option<>("--column", "");

    public static final Option<InputFormat> INPUT_FORMAT = new Option<>("--input-format", InputFormat.CSV);
    public static final Option<String> DELIMITER = new Option<>("--delimiter", "");
    public static final Option<String> ENCODING = new Option<>("--encoding", "");
    public static final Option<Boolean> HEADER = new Option<>("--header", false);
    public static final Option<Boolean> NO_HEADER = new Option<>("--no-header", false);
    public static final Option<Long> HEADER_ROW = new Option<>("--header-row", 0L);
    public static final Option<DecimalMark> DECIMAL = new Option<>("--decimal", DecimalMark.POINT);
    public static final Option<List<String>> MISSING = new Option<>("--missing", List.of());
    public static final Option<TotalRow> TOTAL_ROW = new Option<>("--total-row", TotalRow.KEEP);
    public static final Option<Boolean> SKIP_BAD_ROWS = new Option<>("--skip-bad-rows", false);

    public static final Option<String> ON = new Option<>("--on", "");
    public static final Option<String> AS = new Option<>("--as", "");
    public static final Option<Boolean> DROP_UNMATCHED = new Option<>("--drop-unmatched", false);

    private final String flag;
    private final T fallback;

    private Option(String flag, T fallback) {
        this.flag = flag;
        this.fallback = fallback;
    }

    /** Returns the name on the command line, or the empty text if it has none. */
    public String flag() {
        return flag;
    }

    T fallback() {
        return fallback;
    }
}
