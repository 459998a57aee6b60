package dev.podium.testkit;

import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.util.Progress;

/** Feeds Hadoop's reduce context, which does the grouping and the reuse of objects itself. */
final class ShuffledIterator<K, V> implements RawKeyValueIterator {
    private final List<Shuffled<K, V>> records;
    private final Progress progress = new Progress();
    private int current = -1;

    ShuffledIterator(List<Shuffled<K, V>> records) {
        this.records = records;
    }

    @Override
    public boolean next() {
        return ++current < records.size();
    }

    @Override
    public DataInputBuffer getKey() {
        return records.get(current).key().open();
    }

    @Override
    public DataInputBuffer getValue() {
        return records.get(current).value().open();
    }

    @Override
    public Progress getProgress() {
        return progress;
    }

    @Override
    public void close() {}
}
