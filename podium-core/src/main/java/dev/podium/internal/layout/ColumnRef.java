package dev.podium.internal.layout;

/**
 * A column of the INPUTs or of a lookup, which each file may have in another place.
 *
 * @param name used where it is not empty and the file has a header
 * @param position from 1, or 0 if it goes by name alone, or {@link #LINE} or {@link #FILE}
 */
public record ColumnRef(int feed, String name, int position) {
    /** The whole record. */
    public static final int LINE = -1;

    /** The name of the file. */
    public static final int FILE = -2;
}
