package dev.podium.internal.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Reads a file from an offset on, without moving the channel, so that several can share one. */
final class ChannelStream extends BulkInputStream {
    /** The JDK copies through a native buffer as large as the transfer. */
    static final int MAX_TRANSFER = 256 << 10;

    private final FileChannel channel;
    private final boolean ownsChannel;
    private long position;

    ChannelStream(FileChannel channel, long position, boolean ownsChannel) {
        this.channel = channel;
        this.position = position;
        this.ownsChannel = ownsChannel;
    }

    @Override
    int readSome(byte[] into, int at, int length) throws IOException {
        int count = channel.read(ByteBuffer.wrap(into, at, Math.min(length, MAX_TRANSFER)), position);
        position += Math.max(count, 0);
        return count;
    }

    @Override
    public void close() throws IOException {
        if (ownsChannel) {
            channel.close();
        }
    }
}
