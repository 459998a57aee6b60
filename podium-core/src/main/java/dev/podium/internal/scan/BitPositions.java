package dev.podium.internal.scan;

/** Lists the positions of bits. It writes as many for each mask as most have, so that its branches are predicted. */
final class BitPositions {
    /** The room that a list needs behind the last position. */
    static final int SLACK = 80;

    private int usual;

    /** Appends the positions in some masks, the first of which starts at {@code base}. Returns the list's new length. */
    int list(long[] masks, int maskCount, int base, int[] into, int count) {
        int end = usual < 1
                ? listFew(masks, maskCount, base, into, count)
                : listAll(masks, maskCount, usual, base, into, count);
        usual = Math.min(64, (end - count) * 6 / (5 * maskCount + 1));
        return end;
    }

    private static int listFew(long[] masks, int maskCount, int base, int[] into, int count) {
        int end = count;
        for (int mask = 0; mask < maskCount; mask++) {
            long bits = masks[mask];
            long rest = bits & (bits - 1);
            int start = base + (mask << 6);
            into[end] = start + Long.numberOfTrailingZeros(bits);
            into[end + 1] = start + Long.numberOfTrailingZeros(rest);
            if ((rest & (rest - 1)) != 0) {
                listRest(bits, start, into, end, end);
            }
            end += Long.bitCount(bits);
        }
        return end;
    }

    private static int listAll(long[] masks, int maskCount, int usual, int base, int[] into, int count) {
        int end = count;
        for (int mask = 0; mask < maskCount; mask++) {
            long rest = masks[mask];
            int start = base + (mask << 6);
            int at = end;
            end += Long.bitCount(rest);
            rest = four(rest, start, into, at);
            at += 4;
            if (usual > 4) {
                rest = four(rest, start, into, at);
                at += 4;
                if (usual > 8) {
                    rest = four(rest, start, into, at);
                    at += 4;
                }
            }
            if (rest != 0 || usual > 12) {
                listRest(rest, start, into, at, at + usual - 12);
            }
        }
        return end;
    }

    private static void listRest(long bits, int start, int[] into, int from, int until) {
        long rest = bits;
        for (int at = from; rest != 0 || at < until; at += 4) {
            rest = four(rest, start, into, at);
        }
    }

    private static long four(long bits, int start, int[] into, int at) {
        long second = bits & (bits - 1);
        long third = second & (second - 1);
        long fourth = third & (third - 1);
        into[at] = start + Long.numberOfTrailingZeros(bits);
        into[at + 1] = start + Long.numberOfTrailingZeros(second);
        into[at + 2] = start + Long.numberOfTrailingZeros(third);
        into[at + 3] = start + Long.numberOfTrailingZeros(fourth);
        return fourth & (fourth - 1);
    }

    /** Returns how many of the first masks have at most this many bits in all. */
    static int masksWithin(long[] masks, int maskCount, int room) {
        int left = room;
        for (int mask = 0; mask < maskCount; mask++) {
            left -= Long.bitCount(masks[mask]);
            if (left < 0) {
                return mask;
            }
        }
        return maskCount;
    }
}
