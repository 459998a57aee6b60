package dev.podium.testkit;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Collects what a task writes, as it was at the moment of writing. */
final class EntryWriter<K, V> extends RecordWriter<K, V> {
    final List<Entry<K, V>> entries = new ArrayList<>();
    private final SerializationFactory serializations;
    private final Counter recordsWritten;

    EntryWriter(Configuration configuration, Counter recordsWritten) {
        this.serializations = new SerializationFactory(configuration);
        this.recordsWritten = recordsWritten;
    }

    @Override
    public void write(K key, V value) {
        entries.add(Entry.of(key, value, serializations));
        recordsWritten.increment(1);
    }

    @Override
    public void close(TaskAttemptContext context) {}
}
