package dev.podium;

/** Shares the heap among runs that know nothing of each other, so that together they stay within it. */
final class HeapShares {
    private static final long LEAST = 16 << 20;

    private long claimed;

    /** Claims half of what is left. */
    synchronized long claim() {
        long share = Math.max(LEAST, (Runtime.getRuntime().maxMemory() - claimed) / 2);
        claimed += share;
        return share;
    }

    synchronized void release(long share) {
        claimed -= share;
    }
}
