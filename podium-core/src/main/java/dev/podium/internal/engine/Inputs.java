package dev.podium.internal.engine;

import dev.podium.internal.read.LineNumbers;
import dev.podium.internal.read.Range;
import dev.podium.internal.storage.Content;
import java.util.ArrayList;
import java.util.List;

/** The open files of a run, by number. */
public record Inputs(List<Content> contents, List<LineNumbers> lines) {
    public static Inputs of(List<Content> contents) {
        List<LineNumbers> lines = new ArrayList<>();
        for (Content content : contents) {
            lines.add(new LineNumbers(content));
        }
        return new Inputs(contents, lines);
    }

    /** Returns the stored bytes of a range, or -1 if they are unknown. */
    public long storedBytes(Range range) {
        return range.to() >= 0
                ? range.to() - range.from()
                : contents.get(range.file()).source().size();
    }

    /** Returns the stored bytes of all ranges, or -1 if they are unknown. */
    public long storedBytes(List<Range> ranges) {
        long total = 0;
        for (Range range : ranges) {
            if (storedBytes(range) < 0) {
                return -1;
            }
            total += storedBytes(range);
        }
        return total;
    }
}
