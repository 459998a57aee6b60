package dev.podium.testkit;

/** A key and its value. */
public record Pair<K, V>(K key, V value) {
    /** Returns the key, by its name in MRUnit. */
    public K getFirst() {
        return key;
    }

    /** Returns the value, by its name in MRUnit. */
    public V getSecond() {
        return value;
    }

    @Override
    public String toString() {
        return "(" + key + ", " + value + ")";
    }
}
