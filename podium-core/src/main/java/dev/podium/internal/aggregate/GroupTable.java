package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.scan.Batch;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.KeyListing;
import dev.podium.internal.table.KeyTable;
import dev.podium.internal.table.NumberedPlaces;
import dev.podium.internal.tuple.Tuple;
import dev.podium.internal.tuple.TupleSink;
import org.jspecify.annotations.Nullable;

/** The states of some groups, by key. */
public final class GroupTable implements GroupSink {
    /** So that a table always holds enough to make progress, however little memory there is. */
    private static final int FEWEST_KEYS = 4;

    private static final int MERGED_AT_ONCE = 256;

    final States states;
    private final StateLayout layout;
    private final KeyTable keys;
    private final @Nullable NumberedPlaces numbered;
    private final States incoming;
    private final ByteReader in = new ByteReader();
    private final PackedGroups packed;
    private final KeyListing listing;
    private final Tuple tuple = new Tuple();
    private final Cells batchKeys = new Cells();
    private final Cells smallKeys = new Cells();
    private final long[] smallStates = new long[MERGED_AT_ONCE];
    private final int[] valueEnds = new int[MERGED_AT_ONCE];
    private final int[] batchPlaces = new int[Batch.CAPACITY];

    /** Takes the memory that it may spend on finding numeric keys sooner. */
    public GroupTable(StateLayout layout, KeyHash hash, long forNumbers) {
        this.layout = layout;
        keys = new KeyTable(layout.width, hash);
        numbered = forNumbers > 0 ? new NumberedPlaces(keys, forNumbers) : null;
        states = new States(keys.words);
        incoming = layout.newState();
        listing = new KeyListing(keys);
        packed = new PackedGroups(layout, keys.packed);
    }

    int size() {
        return keys.size();
    }

    public boolean exceeds(long share) {
        return keys.exceeds(share - states.bigBytes()) && keys.size() > FEWEST_KEYS;
    }

    int numberOf(int place) {
        return keys.numberOf(place);
    }

    /** Counts rows of a group that each have a value for the first register. */
    void countValues(int number, long rows) {
        states.words[keys.stateOf(number)] += rows;
        states.words[keys.stateOf(number) + layout.register(0)] += rows * Register.ONE_VALUE;
    }

    void appendKey(int number, ByteBuf out) {
        keys.appendKey(keys.stateOf(number), out);
    }

    /** Gives the place of each key's state, and pulls the states into the cache. */
    void find(byte[] bytes, Cells someKeys, int size, int[] places) {
        if (locate(bytes, someKeys, size, places)) {
            keys.warm(size, places);
        }
    }

    /** Gives the places, and returns whether it did so without touching the states. */
    boolean locate(byte[] bytes, Cells someKeys, int size, int[] places) {
        boolean recalled = numbered != null && numbered.tryAddAll(bytes, someKeys, size, places);
        if (!recalled) {
            keys.addAll(bytes, someKeys, size, places);
        }
        states.words = keys.words;
        return recalled;
    }

    void count(byte[] bytes, Cells rowKeys, int size, int[] places) {
        find(bytes, rowKeys, size, places);
        long[] words = keys.words;
        for (int row = 0; row < size; row++) {
            words[places[row]]++;
        }
    }

    /** Merges a page of what {@link GroupTuples} wrote, from an offset on. Returns where it stopped. */
    public int mergeSome(ByteBuf page, int from) {
        int count = 0;
        int small = 0;
        int at = from;
        packed.count = 0;
        for (; at < page.size && count + small + packed.count < MERGED_AT_ONCE; at = tuple.end) {
            tuple.read(page.bytes, at);
            if (tuple.groupEnd == tuple.keyEnd) {
                batchKeys.set(count, tuple.from, tuple.keyEnd);
                valueEnds[count++] = tuple.end;
            } else if (tuple.keyEnd == tuple.end) {
                smallKeys.set(small, tuple.from, tuple.groupEnd);
                smallStates[small++] = Swar.word(page.bytes, tuple.groupEnd);
            } else {
                packed.read(tuple);
            }
        }
        if (packed.count > 0) {
            keys.addPacked(packed.count, batchPlaces);
            states.words = keys.words;
            SmallState.mergeAll(layout, packed.words, packed.count, states, batchPlaces);
        }
        if (small > 0) {
            find(page.bytes, smallKeys, small, batchPlaces);
            SmallState.mergeAll(layout, smallStates, small, states, batchPlaces);
        }
        if (count > 0) {
            find(page.bytes, batchKeys, count, batchPlaces);
            mergeValues(page.bytes, count);
        }
        return at;
    }

    private void mergeValues(byte[] bytes, int count) {
        for (int i = 0; i < count; i++) {
            layout.read(tuple.set(bytes, 0, 0, batchKeys.to[i], valueEnds[i]), in, incoming);
            layout.merge(states, batchPlaces[i], incoming, 0);
        }
    }

    @Override
    public void accept(byte[] key, int from, int to, States other, int at) {
        int place = keys.add(key, from, to);
        states.words = keys.words;
        layout.merge(states, place, other, at);
    }

    @Override
    public void acceptAll(byte[] bytes, Cells someKeys, int count, States other, int[] places) {
        find(bytes, someKeys, count, batchPlaces);
        for (int i = 0; i < count; i++) {
            layout.merge(states, batchPlaces[i], other, places[i]);
        }
    }

    /**
     * Drains it into a sink of tuples, without finishing that. One that also takes groups gets them as they are.
     *
     * @param partner a table with the same hash, which gets the groups whose keys it has too
     */
    public void drainInto(TupleSink out, @Nullable GroupTable partner) {
        if (out instanceof GroupSink direct) {
            drain(direct, partner);
        } else {
            GroupTuples tuples = new GroupTuples(layout, out);
            drain(tuples, partner);
            tuples.flush();
        }
    }

    /** Gives every group to a sink, and empties the table. */
    public void drainTo(GroupSink sink) {
        drain(sink, null);
    }

    /** Merges in the listed groups of another table whose keys it has. Leaves the others listed, and returns their number. */
    private int takeShared(GroupTable other, int[] places, int count) {
        keys.findAll(other.keys, places, count, batchPlaces);
        int left = 0;
        for (int i = 0; i < count; i++) {
            if (batchPlaces[i] == 0) {
                places[left++] = places[i];
            } else {
                layout.merge(states, batchPlaces[i], other.states, places[i]);
            }
        }
        return left;
    }

    private void drain(GroupSink sink, @Nullable GroupTable partner) {
        for (int first = 0; first < keys.size(); first += Batch.CAPACITY) {
            int listed = listing.listStates(first, batchPlaces);
            int own = partner == null ? listed : partner.takeShared(this, batchPlaces, listed);
            int wanted = sink.sift(states, batchPlaces, own);
            for (int done = 0, count; done < wanted; done += count) {
                count = listing.listKeys(batchPlaces, done, wanted);
                sink.acceptAll(listing.text.bytes, listing.keys, count, states, listing.states);
            }
        }
        keys.clear();
        if (numbered != null) {
            numbered.forget();
        }
        states.bigs.clear();
    }
}
