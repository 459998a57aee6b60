package dev.podium.internal.bytes;

import java.util.Arrays;

/** Clears and tests arrays with the JVM's own routines, which unlike a loop are quick before the JIT compiler has run. */
public final class Zeros {
    private static final int STEP = 1 << 10;
    private static final int[] INTS = new int[STEP];
    private static final long[] LONGS = new long[STEP];

    private Zeros() {}

    public static void fill(int[] array) {
        copy(INTS, array, array.length);
    }

    public static void fill(long[] array, int length) {
        copy(LONGS, array, length);
    }

    /** Takes a length of at most 1,024. */
    public static boolean areAll(long[] array, int length) {
        return Arrays.equals(array, 0, length, LONGS, 0, length);
    }

    private static void copy(Object zeros, Object array, int length) {
        for (int at = 0; at < length; at += STEP) {
            System.arraycopy(zeros, 0, array, at, Math.min(STEP, length - at));
        }
    }
}
