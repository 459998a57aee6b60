package dev.podium.internal.bytes;

/** Clears arrays by copying, which unlike {@code Arrays.fill} is quick before the JIT compiler has seen it. */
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

    private static void copy(Object zeros, Object array, int length) {
        for (int at = 0; at < length; at += STEP) {
            System.arraycopy(zeros, 0, array, at, Math.min(STEP, length - at));
        }
    }
}
