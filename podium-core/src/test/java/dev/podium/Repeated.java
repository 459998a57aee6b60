package dev.podium;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;

/** A head, and then one text again and again. */
final class Repeated extends InputStream {
    private final byte[] head;
    private final byte[] unit;
    private final long length;
    private long at;

    Repeated(String head, String unit, long times) {
        this.head = head.getBytes(UTF_8);
        this.unit = unit.getBytes(UTF_8);
        length = this.head.length + this.unit.length * times;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int from, int wanted) {
        if (at == length) {
            return -1;
        }
        byte[] source = at < head.length ? head : unit;
        int start = (int) (at < head.length ? at : (at - head.length) % unit.length);
        int count = Math.min(wanted, source.length - start);
        System.arraycopy(source, start, into, from, count);
        at += count;
        return count;
    }
}
