package dev.podium.internal.aggregate;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.ByteReader;
import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.scan.Cells;
import dev.podium.internal.table.KeyTable;
import dev.podium.internal.table.NumberedPlaces;
import dev.podium.internal.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** The states of some groups, by key. */
public final class GroupTable {
    /** So that a table always holds enough to make progress, however little memory there is. */
    private static final int FEWEST_KEYS = 4;

    private static final int MERGED_AT_ONCE = 256;

    final States states;
    private final StateLayout layout;
    private final KeyTable keys;
    private final @Nullable NumberedPlaces numbered;
    private final States incoming;
    private final ByteReader in = new ByteReader();
    private final ByteBuf key = new ByteBuf();
    private final Tuple tuple = new Tuple();
    private final Cells pageKeys = new Cells();
    private final int[] valueEnds = new int[MERGED_AT_ONCE];
    private final int[] pagePlaces = new int[MERGED_AT_ONCE];

    /** Takes the memory that it may spend on finding numeric keys sooner. */
    public GroupTable(StateLayout layout, KeyHash hash, long forNumbers) {
        this.layout = layout;
        keys = new KeyTable(layout.width, hash);
        numbered = forNumbers > 0 ? new NumberedPlaces(keys, forNumbers) : null;
        states = new States(keys.words);
        incoming = layout.newState();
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

    void appendKey(int number, ByteBuf out) {
        keys.appendKey(keys.stateOf(number), out);
    }

    /** Gives the place of each key's state. */
    void find(byte[] bytes, Cells someKeys, int size, int[] places) {
        if (numbered == null) {
            keys.addAll(bytes, someKeys, size, places);
        } else {
            numbered.addAll(bytes, someKeys, size, places);
        }
        states.words = keys.words;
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
        int at = from;
        for (; at < page.size && count < MERGED_AT_ONCE; at = tuple.end) {
            tuple.read(page.bytes, at);
            pageKeys.set(count, tuple.from, tuple.keyEnd);
            valueEnds[count++] = tuple.end;
        }
        find(page.bytes, pageKeys, count, pagePlaces);
        mergeValues(page.bytes, count);
        return at;
    }

    private void mergeValues(byte[] bytes, int count) {
        for (int i = 0; i < count; i++) {
            if (!layout.mergeSimple(bytes, pageKeys.to[i], states.words, pagePlaces[i])) {
                layout.read(tuple.set(bytes, 0, 0, pageKeys.to[i], valueEnds[i]), in, incoming);
                layout.merge(states, pagePlaces[i], incoming, 0);
            }
        }
    }

    /** Gives every group to a sink, and empties the table. */
    public void drainTo(GroupSink sink) {
        for (int number = 0; number < keys.size(); number++) {
            int at = keys.stateOf(number);
            key.size = 0;
            keys.appendKey(at, key);
            sink.accept(key.bytes, 0, key.size, states, at);
        }
        keys.clear();
        if (numbered != null) {
            numbered.forget();
        }
        states.bigs.clear();
    }
}
