package dev.podium.testkit;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** Feeds a mapper. Like Hadoop's readers, it fills the same key and value objects again and again. */
final class EntryReader<K, V> extends RecordReader<K, V> {
    private final List<Entry<K, V>> entries;
    private final Configuration configuration;
    private final Counter recordsRead;
    private int next;
    private @Nullable K key;
    private @Nullable V value;

    EntryReader(List<Entry<K, V>> entries, Configuration configuration, Counter recordsRead) {
        this.entries = entries;
        this.configuration = configuration;
        this.recordsRead = recordsRead;
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) {}

    @Override
    public boolean nextKeyValue() {
        if (next == entries.size()) {
            return false;
        }
        Entry<K, V> entry = entries.get(next++);
        key = entry.key().restore(configuration, key);
        value = entry.value().restore(configuration, value);
        recordsRead.increment(1);
        return true;
    }

    @Override
    public @Nullable K getCurrentKey() {
        return key;
    }

    @Override
    public @Nullable V getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() {
        return entries.isEmpty() ? 1 : (float) next / entries.size();
    }

    @Override
    public void close() {}
}
