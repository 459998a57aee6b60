package dev.podium.internal.task;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that tasks report besides tuples: counts, sums and faults. Tallies can be merged in any order. */
@SuppressWarnings("EnumOrdinal") // Only an index into counts, which no other version of Podium reads.
public final class Tally implements Serializable {
    public static final int FAULTS_KEPT = 3;

    /** What is counted. Some have one count for each feed, join or column of numbers. */
    public enum Count {
        GOOD_ROWS,
        BAD_ROWS,
        UNMATCHED,
        MISSING,
        /** The values behind {@link #sum}. */
        SUMMED,
        NO_VALUE,
        TOO_FEW,
        RANKED,
        SHOWN,
        TIES_CUT
    }

    private static final int KINDS = Count.values().length;

    private long[] counts = new long[KINDS];
    private final Map<Integer, BigDecimal> sums = new HashMap<>();
    private final BitSet filesWithBadRows = new BitSet();
    private final List<Fault> skipped = new ArrayList<>();
    private @Nullable Fault stop;

    public void add(Count count, long amount) {
        add(count, 0, amount);
    }

    public void add(Count count, int index, long amount) {
        makeRoom((index + 1) * KINDS);
        counts[index * KINDS + count.ordinal()] += amount;
    }

    private void makeRoom(int length) {
        if (counts.length < length) {
            counts = Arrays.copyOf(counts, length);
        }
    }

    public long get(Count count) {
        return get(count, 0);
    }

    public long get(Count count, int index) {
        return index * KINDS < counts.length ? counts[index * KINDS + count.ordinal()] : 0;
    }

    public void addToSum(int index, BigDecimal amount) {
        sums.put(index, sum(index).add(amount));
    }

    /** Returns the sum over all rows of a column of numbers, where a measure needs it. */
    public BigDecimal sum(int index) {
        return sums.getOrDefault(index, BigDecimal.ZERO);
    }

    public void skip(Fault fault) {
        add(Count.BAD_ROWS, 1);
        filesWithBadRows.set(fault.position().file());
        keepIfEarly(fault);
    }

    private void keepIfEarly(Fault fault) {
        int at = skipped.size();
        while (at > 0 && fault.isBefore(skipped.get(at - 1))) {
            at--;
        }
        skipped.add(at, fault);
        if (skipped.size() > FAULTS_KEPT) {
            skipped.remove(FAULTS_KEPT);
        }
    }

    /** Returns the first few bad rows that were skipped. */
    public List<Fault> skipped() {
        return skipped;
    }

    public boolean hasBadRows(int file) {
        return filesWithBadRows.get(file);
    }

    public void stopAt(Fault fault) {
        if (fault.isBefore(stop)) {
            stop = fault;
        }
    }

    /** Returns the first fault that stops the run. */
    public @Nullable Fault stop() {
        return stop;
    }

    public void merge(Tally other) {
        makeRoom(other.counts.length);
        for (int i = 0; i < other.counts.length; i++) {
            counts[i] += other.counts[i];
        }
        for (Map.Entry<Integer, BigDecimal> sum : other.sums.entrySet()) {
            addToSum(sum.getKey(), sum.getValue());
        }
        filesWithBadRows.or(other.filesWithBadRows);
        for (Fault fault : other.skipped) {
            keepIfEarly(fault);
        }
        if (other.stop != null) {
            stopAt(other.stop);
        }
    }
}
