package dev.podium.internal.row;

import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.table.KeyTable;
import dev.podium.internal.task.Task;
import dev.podium.internal.text.TextFunction;

/** Remembers the results of a costly function that gives one text or none, and forgets all when it is full. */
final class Memo implements TextFunction {
    private static final long MAX_BYTES = 32 << 20;
    private static final long NO_RESULT = -1;

    private final TextFunction function;
    private final long limit;

    /** The state is the result's number, from 1. */
    private final KeyTable known;

    private final Pieces results = new Pieces();

    Memo(TextFunction function, Task task) {
        this.function = function;
        limit = Math.min(MAX_BYTES, task.share / 8);
        known = new KeyTable(1, task.hash);
    }

    @Override
    public void apply(byte[] bytes, int from, int to, Pieces out) {
        if (known.bytes() + results.data.size > limit) {
            known.clear();
            results.clear();
        }
        int state = known.add(bytes, from, to);
        if (known.words[state] == 0) {
            int before = results.count();
            function.apply(bytes, from, to, results);
            known.words[state] = results.count() > before ? results.count() : NO_RESULT;
        }
        int index = (int) known.words[state] - 1;
        if (index >= 0) {
            out.add(results.data.bytes, results.from(index), results.to(index));
        }
    }
}
