package dev.podium.hadoop.fs;

import dev.podium.internal.storage.Source;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/** A file on one of Hadoop's file systems. */
public record HadoopSource(String name, Path path, long size, Configuration configuration) implements Source {
    @Override
    public String uri() {
        return path.toUri().toString();
    }

    @Override
    public InputStream open(long offset) throws IOException {
        FSDataInputStream in = path.getFileSystem(configuration).open(path);
        try {
            in.seek(offset);
            return in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }
}
