package dev.podium.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** An entry on its way to a combiner or reducer, where only bytes travel. */
record Shuffled<K, V>(Snapshot.Serialized<K> key, Snapshot.Serialized<V> value) {
    /** Checks the entries as Hadoop does. The first one sets the job's map output classes, unless it names them. */
    static <K, V> List<Shuffled<K, V>> all(List<Entry<K, V>> entries, JobConf job) throws IOException {
        List<Shuffled<K, V>> records = new ArrayList<>();
        for (Entry<K, V> entry : entries) {
            records.add(new Shuffled<>(
                    checked(entry.key(), "key", MRJobConfig.MAP_OUTPUT_KEY_CLASS, job),
                    checked(entry.value(), "value", MRJobConfig.MAP_OUTPUT_VALUE_CLASS, job)));
        }
        return records;
    }

    static <K, V> Comparator<Shuffled<K, V>> byKey(RawComparator<K> order) {
        int start = Snapshot.Serialized.START;
        return (a, b) -> order.compare(a.key.bytes, start, a.key.length(), b.key.bytes, start, b.key.length());
    }

    private static <T> Snapshot.Serialized<T> checked(Snapshot<T> snapshot, String role, String setting, JobConf job)
            throws IOException {
        if (!(snapshot instanceof Snapshot.Serialized<T> serialized)) {
            throw new IOException("The " + role + " " + snapshot.restore(job, null)
                    + " cannot be shuffled. Use a Writable, or add its serialisation to io.serializations.");
        }
        job.setIfUnset(setting, serialized.type.getName());
        if (!serialized.type.getName().equals(job.get(setting))) {
            throw new IOException("Type mismatch in " + role + " from map: expected " + job.get(setting) + ", received "
                    + serialized.type.getName() + ".");
        }
        return serialized;
    }
}
