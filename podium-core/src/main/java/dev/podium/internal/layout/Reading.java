package dev.podium.internal.layout;

/** One way to read a head: a sample, and the index of its header row or {@link #NO_HEADER}. */
record Reading(Sample sample, int header) {
    static final int NO_HEADER = -1;

    boolean hasHeader() {
        return header != NO_HEADER;
    }

    Sample.Row headerRow() {
        return sample.rows.get(header);
    }
}
