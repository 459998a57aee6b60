package dev.podium.internal.layout;

import dev.podium.error.BadQueryException;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.read.BlockReader;
import dev.podium.internal.scan.CsvSplitter;
import dev.podium.internal.scan.JsonScanner;
import dev.podium.internal.scan.LineEnds;
import dev.podium.internal.storage.Content;
import dev.podium.model.InputFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The head of one file, which can be asked what columns it has. */
public abstract class Head {
    private static final int LINES_TO_TELL_FORMAT = 8;

    final HeadText text;
    final Plan options;

    Head(HeadText text, Plan options) {
        this.text = text;
        this.options = options;
    }

    /** Returns a file's head, or null if the file holds no text. */
    public static @Nullable Head of(Content content, Plan options, boolean lookup) {
        HeadText text = new HeadText(content).withLines(LINES_TO_TELL_FORMAT);
        while (text.canGrow() && (text.firstText(0) == text.end || text.afterLine(text.firstText(0)) == text.end)) {
            text = text.grown();
        }
        if (text.firstText(0) == text.end) {
            if (!text.whole) {
                throw text.fault(text.end, BlockReader.TOO_LONG);
            }
            return null;
        }
        InputFormat format = formatOf(text, options);
        if (format == InputFormat.LOG) {
            return new LogHead(text, options);
        }
        return format == InputFormat.JSONL ? new JsonHead(text, options, lookup) : TableHead.of(text, options, lookup);
    }

    private static InputFormat formatOf(HeadText text, Plan options) {
        if (options.has(Option.INPUT_FORMAT) || options.has(Option.DELIMITER)) {
            return options.get(Option.INPUT_FORMAT);
        }
        byte[] bytes = text.data.bytes;
        int lines = 0;
        int json = 0;
        int at = text.firstText(0);
        for (; at < text.end && lines < LINES_TO_TELL_FORMAT; at = text.firstText(text.afterLine(at))) {
            int end = LineEnds.next(bytes, at, text.end);
            lines++;
            json += Swar.indexOf(bytes, at, end, '{') < end && JsonScanner.recognises(bytes, at, end) ? 1 : 0;
        }
        boolean opensObject = bytes[text.firstText(0)] == '{';
        if (json == lines || (opensObject && json > 0) || (json > 1 && 2 * json > lines)) {
            return InputFormat.JSONL;
        }
        boolean log = Swar.indexOf(bytes, 0, at, '[') < at && 2 * CommonLogLines.count(bytes, at) >= lines;
        return log ? InputFormat.LOG : InputFormat.CSV;
    }

    /** Returns the names in the header that holds the given ones or, with none given, in the likely header. */
    public abstract List<String> names(List<String> known);

    /** Returns whether a column may go by this name. To look {@code thoroughly}, past the first rows, takes time. */
    public abstract boolean mayHave(String name, boolean thoroughly);

    /** Returns whether this file may lack a column that others of its kind have. */
    public boolean mayLackColumns() {
        return false;
    }

    /** Returns whether the first row is data, unless names are asked of it. */
    public boolean seemsHeaderless() {
        return false;
    }

    /** Returns whether the columns have names, whatever is asked. */
    public boolean surelyHasHeader() {
        return true;
    }

    /** Returns how many columns the file seems to have. */
    public abstract int width();

    /** Returns a layout without its number styles. */
    abstract Layout shape(Asked asked);

    /** Returns a sentence on the columns there are. */
    public String describeColumns() {
        return "The columns of " + text.name() + " are: " + Names.list(names(List.of())) + ".";
    }

    public final Layout layout(Asked asked) {
        Layout layout = shape(asked);
        for (String name : asked.names) {
            if (layout.indexOf(new ColumnRef(0, name, 0)) < 0) {
                throw unknown(name);
            }
        }
        boolean mayWiden = options.get(Option.INPUT_FORMAT) == InputFormat.FIELDS
                && asked.widestPosition <= CsvSplitter.MAX_COLUMNS;
        if (asked.widestPosition > layout.width() && (!mayWiden || text.full().whole)) {
            throw new BadQueryException(text.name() + " has no column " + asked.widestPosition + ": it has "
                    + layout.width() + (layout.named() ? " (" + Names.list(layout.names()) + ")" : "")
                    + ". If its separator was mistaken, give -d or --input-format.");
        }
        DecimalMarks.settle(text, layout, asked.numeric, options);
        return layout;
    }

    final BadQueryException unknown(String name) {
        return new BadQueryException(text.name() + " has no column \"" + name + "\". " + describeColumns());
    }
}
