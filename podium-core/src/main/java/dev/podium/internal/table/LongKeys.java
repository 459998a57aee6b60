package dev.podium.internal.table;

import dev.podium.internal.bytes.ByteBuf;
import java.util.Arrays;

/**
 * The bytes of a table's long keys, in pages that are never copied as they grow in number.
 *
 * <pre>
 * address   page (16 bits) | offset in the page (16 bits)
 * </pre>
 */
final class LongKeys {
    private static final int PAGE = 1 << 16;
    private static final int FIRST_PAGE = 1 << 9;

    private byte[][] pages = {new byte[ByteBuf.SLACK]};
    private int page;
    private int used;
    /** The length of the pages before the current one. */
    private long passed;

    long bytes() {
        return passed + used;
    }

    /** Forgets the keys, and keeps the pages of the usual sizes. */
    void clear() {
        for (int i = 1; i <= page; i++) {
            pages[i] = pages[i].length > PAGE + ByteBuf.SLACK ? new byte[0] : pages[i];
        }
        page = 0;
        used = 0;
        passed = 0;
    }

    int add(byte[] bytes, int from, int length) {
        if (used + length > Math.min(PAGE - 1, pages[page].length - ByteBuf.SLACK)) {
            turnPage(length);
        }
        int address = page << 16 | used;
        System.arraycopy(bytes, from, pages[page], used, length);
        used += length;
        return address;
    }

    private void turnPage(int length) {
        passed += pages[page++].length;
        used = 0;
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, 2 * page);
            Arrays.fill(pages, page, pages.length, new byte[0]);
        }
        int size = Math.max(length, (int) Math.min(PAGE, Math.max(FIRST_PAGE, passed / 4))) + ByteBuf.SLACK;
        if (pages[page].length != size) {
            pages[page] = new byte[size];
        }
    }

    /** Loads three bytes of a key, to pull it into the cache. */
    int touch(int address, int length) {
        byte[] bytes = pageOf(address);
        int from = offsetOf(address);
        return bytes[from] ^ bytes[from + length / 2] ^ bytes[from + length - 1];
    }

    byte[] pageOf(int address) {
        return pages[address >>> 16];
    }

    static int offsetOf(int address) {
        return address & (PAGE - 1);
    }
}
