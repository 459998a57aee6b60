package dev.podium.internal.rank;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.tuple.Tuple;
import java.util.Arrays;

/**
 * Stores tuples in pages, in slots of a few sizes, and gives a freed slot to the next tuple of its size. So nothing is
 * ever moved, and a heap that replaces its entries does not grow.
 *
 * <pre>
 * address   page (32 bits) | offset in the page (24 bits) | size class (8 bits)
 * </pre>
 */
final class TupleSlots {
    private static final int PAGE = 32 << 10;
    private static final int GRAIN = 16;
    /** Sizes rise by a grain up to this class, and double from there on. */
    private static final int LAST_EVEN_CLASS = 16;

    private static final int CLASSES = LAST_EVEN_CLASS + 24;

    private final ByteBuf staged = new ByteBuf();
    private final long[][] free = new long[CLASSES][0];
    private final int[] freeCounts = new int[CLASSES];
    private byte[][] pages = new byte[8][];
    private int pageCount;
    private int used;
    private int room;
    private long bytes;

    long bytes() {
        return bytes;
    }

    long add(Tuple tuple) {
        staged.size = 0;
        tuple.writeTo(staged);
        int sizeClass = classOf(staged.size);
        long address = freeCounts[sizeClass] > 0 ? free[sizeClass][--freeCounts[sizeClass]] : allocate(sizeClass);
        System.arraycopy(staged.bytes, 0, pages[(int) (address >>> 32)], (int) address >>> 8, staged.size);
        return address;
    }

    Tuple read(long address, Tuple view) {
        return view.read(pages[(int) (address >>> 32)], (int) address >>> 8);
    }

    /** Loads the start of a slot, to pull it into the cache. */
    int touch(long address) {
        byte[] page = pages[(int) (address >>> 32)];
        return page[(int) address >>> 8] ^ page[((int) address >>> 8) + 63];
    }

    /** Frees a slot. Its tuple can still be read until the next {@link #add}. */
    void remove(long address) {
        int sizeClass = (int) address & 0xFF;
        if (freeCounts[sizeClass] == free[sizeClass].length) {
            free[sizeClass] = Arrays.copyOf(free[sizeClass], 2 * freeCounts[sizeClass] + 8);
        }
        free[sizeClass][freeCounts[sizeClass]++] = address;
    }

    void clear() {
        pages = new byte[8][];
        Arrays.fill(freeCounts, 0);
        pageCount = 0;
        room = 0;
        bytes = 0;
    }

    private static int classOf(int size) {
        int grains = (size + GRAIN - 1) / GRAIN;
        return grains <= LAST_EVEN_CLASS
                ? grains
                : LAST_EVEN_CLASS + Integer.SIZE - Integer.numberOfLeadingZeros((grains - 1) / LAST_EVEN_CLASS);
    }

    private long allocate(int sizeClass) {
        int size = sizeClass <= LAST_EVEN_CLASS
                ? GRAIN * sizeClass
                : (GRAIN * LAST_EVEN_CLASS) << (sizeClass - LAST_EVEN_CLASS);
        if (size > room) {
            addPage(Math.max(size, (int) Math.min(PAGE, bytes)));
        }
        long address = (pageCount - 1L) << 32 | (long) used << 8 | sizeClass;
        used += size;
        room -= size;
        return address;
    }

    private void addPage(int size) {
        if (pageCount == pages.length) {
            pages = Arrays.copyOf(pages, 2 * pageCount);
        }
        pages[pageCount++] = new byte[size + ByteBuf.SLACK];
        used = 0;
        room = size;
        bytes += size;
    }
}
