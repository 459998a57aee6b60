package dev.podium.testkit;

import java.util.Arrays;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.serializer.SerializationFactory;

/** A key and value that were given to a driver or written by a task. */
record Entry<K, V>(Snapshot<K> key, Snapshot<V> value) {
    static <K, V> Entry<K, V> of(K key, V value, SerializationFactory serializations) {
        return new Entry<>(Snapshot.of(key, serializations), Snapshot.of(value, serializations));
    }

    Pair<K, V> restore(Configuration configuration) {
        return new Pair<>(key.restore(configuration, null), value.restore(configuration, null));
    }

    boolean matches(Entry<K, V> other, Configuration configuration) {
        return same(key, other.key, configuration) && same(value, other.value, configuration);
    }

    /** Equal bytes count too, because many a Writable has no equals. */
    private static <T> boolean same(Snapshot<T> left, Snapshot<T> right, Configuration configuration) {
        return (left instanceof Snapshot.Serialized<T> a
                        && right instanceof Snapshot.Serialized<T> b
                        && a.type == b.type
                        && Arrays.equals(a.bytes, b.bytes))
                || Objects.deepEquals(left.restore(configuration, null), right.restore(configuration, null));
    }
}
