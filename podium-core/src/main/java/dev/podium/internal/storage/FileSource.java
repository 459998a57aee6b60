package dev.podium.internal.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A regular file. */
record FileSource(String name, Path path, long size) implements Source {
    @Override
    public String uri() {
        return path.toUri().toString();
    }

    @Override
    public InputStream open(long offset) throws IOException {
        return new ChannelStream(FileChannel.open(path), offset, true);
    }
}
