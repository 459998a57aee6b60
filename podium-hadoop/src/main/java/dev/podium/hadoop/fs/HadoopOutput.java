package dev.podium.hadoop.fs;

import dev.podium.internal.storage.PendingOutput;
import dev.podium.internal.storage.Source;
import java.io.IOException;
import java.io.OutputStream;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** An output that is written under a hidden name beside its own, and then renamed over it. */
final class HadoopOutput implements PendingOutput {
    private final Configuration configuration;
    private final FileSystem system;
    private final Path target;
    private final Path temporary;
    private @Nullable OutputStream stream;
    private boolean committed;

    HadoopOutput(Path path, Configuration configuration) throws IOException {
        this.configuration = configuration;
        system = path.getFileSystem(configuration);
        target = system.makeQualified(path);
        if (system.exists(target) && system.getFileStatus(target).isDirectory()) {
            throw new IOException("it is a folder, and -o writes one file");
        }
        if (!system.exists(target.getParent())) {
            throw new IOException("its folder does not exist");
        }
        temporary = new Path(target.getParent(), ".podium-" + UUID.randomUUID());
        // Only trying tells whether the folder can be written.
        system.create(temporary, false).close();
        system.delete(temporary, false);
    }

    @Override
    public OutputStream stream() {
        try {
            if (stream == null) {
                stream = system.create(temporary, false);
                if (system.exists(target)) {
                    system.setPermission(temporary, system.getFileStatus(target).getPermission());
                }
            }
            return stream;
        } catch (IOException e) {
            throw HadoopFailures.of("Cannot write " + target, e);
        }
    }

    @Override
    public boolean replaces(Source input) {
        return input instanceof HadoopSource file && file.path().equals(target);
    }

    @Override
    public void commit() throws IOException {
        stream().close();
        FileContext.getFileContext(target.toUri(), configuration).rename(temporary, target, Options.Rename.OVERWRITE);
        committed = true;
    }

    @Override
    public void close() {
        OutputStream open = stream;
        if (open != null && !committed) {
            HadoopFailures.cleanUp(open);
            HadoopFailures.cleanUp(() -> system.delete(temporary, false));
        }
    }
}
