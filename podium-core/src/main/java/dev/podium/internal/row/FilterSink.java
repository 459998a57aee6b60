package dev.podium.internal.row;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.number.Decimal;
import dev.podium.internal.number.NumberReader;
import dev.podium.internal.number.NumberStyle;
import dev.podium.internal.number.NumberSyntax;
import dev.podium.internal.number.Numbers;
import dev.podium.internal.number.ShortNumbers;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.BatchSink;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.task.Fault;
import dev.podium.internal.task.Task;
import dev.podium.internal.text.Regex;
import dev.podium.internal.text.TextFunction;
import org.jspecify.annotations.Nullable;

/** Applies a {@link Filter}. */
final class FilterSink implements BatchSink {
    private final Filter filter;
    private final Comparison comparison;
    private final ByteBuf value;
    private final @Nullable Decimal number;
    private final @Nullable TextFunction split;
    private final @Nullable TextFunction search;
    private final NumberReader reader;
    private final Numbers shortNumber = new Numbers(1);
    private final Pieces pieces = new Pieces();
    private final Pieces found = new Pieces();
    private NumberStyle style = NumberStyle.OPEN;
    private boolean rejected;

    FilterSink(Filter filter, Task task) {
        this.filter = filter;
        comparison = filter.comparison();
        value = ByteBuf.of(filter.value());
        number = filter.number() == null ? null : new Decimal().set(filter.number());
        split = filter.split() == null ? null : filter.split().open();
        search = comparison.isPattern() ? new Memo(searcher(new Regex(filter.value())), task) : null;
        reader = new NumberReader(filter.column().missing());
    }

    private static TextFunction searcher(Regex regex) {
        return (bytes, from, to, out) -> {
            if (regex.find(bytes, from, to)) {
                out.endPiece();
            }
        };
    }

    @Override
    public void accept(Batch batch) {
        style = filter.column().style(batch.file);
        Cells cells = batch.cells(filter.slot());
        boolean negated = comparison.isNegated();
        for (int row = 0; row < batch.size; row++) {
            boolean met = split == null
                    ? meets(batch.data.bytes, cells.from[row], cells.to[row], batch, row)
                    : anyPieceMeets(split, cells, batch, row);
            batch.dropIf(row, met == negated ? 1 : 0);
        }
    }

    private boolean anyPieceMeets(TextFunction function, Cells cells, Batch batch, int row) {
        pieces.clear();
        function.apply(batch.data.bytes, cells.from[row], cells.to[row], pieces);
        boolean met = false;
        rejected = false;
        for (int i = 0; i < pieces.count() && !rejected; i++) {
            met |= meets(pieces.data.bytes, pieces.from(i), pieces.to(i), batch, row);
        }
        return met;
    }

    private boolean meets(byte[] bytes, int from, int to, Batch batch, int row) {
        if (search != null) {
            found.clear();
            search.apply(bytes, from, to, found);
            return found.count() > 0;
        }
        if (comparison.isEquality()) {
            return Swar.same(bytes, from, to, value.bytes, 0, value.size)
                    || (number != null
                            && !NumberSyntax.looksLikeCode(bytes, from, to)
                            && read(bytes, from, to) == NumberReader.Outcome.NUMBER
                            && reader.value.compareWith(number) == 0);
        }
        if (number == null) {
            return comparison.holds(Swar.compare(bytes, from, to, value.bytes, 0, value.size));
        }
        NumberReader.Outcome outcome = read(bytes, from, to);
        if (outcome != NumberReader.Outcome.NUMBER && outcome != NumberReader.Outcome.MISSING) {
            filter.column().reject(batch, row, Fault.quote(bytes, from, to), outcome);
            rejected = true;
        }
        return outcome == NumberReader.Outcome.NUMBER && comparison.holds(reader.value.compareWith(number));
    }

    private NumberReader.Outcome read(byte[] bytes, int from, int to) {
        if (ShortNumbers.read(bytes, from, to, style.mark(), shortNumber, 0)
                && reader.trustsShort(style, shortNumber.scale[0])) {
            shortNumber.get(0, reader.value);
            return NumberReader.Outcome.NUMBER;
        }
        return reader.read(bytes, from, to, style);
    }
}
