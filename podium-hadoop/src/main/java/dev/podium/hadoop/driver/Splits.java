package dev.podium.hadoop.driver;

import static java.util.Objects.requireNonNull;

import dev.podium.hadoop.job.RangeSplit;
import dev.podium.hadoop.job.RunFolder;
import dev.podium.hadoop.job.RunSpec;
import dev.podium.internal.engine.Inputs;
import dev.podium.internal.flow.Feed;
import dev.podium.internal.read.Range;
import dev.podium.internal.storage.Source;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.Path;

/** Makes the inputs readable for tasks, and packs their ranges into splits. */
final class Splits {
    /** Opening a file takes about as long as reading this much, which keeps a task from getting millions. */
    private static final long OPENING_COST = 16 << 10;

    private Splits() {}

    /** Returns where tasks find each file. One that they cannot reach is first copied to the run's folder. */
    static Map<Integer, RunSpec.StoredFile> store(
            Inputs inputs, List<Range> ranges, RunFolder folder, boolean inProcess) throws IOException {
        Map<Integer, RunSpec.StoredFile> files = new HashMap<>();
        for (Range range : ranges) {
            Source source = inputs.contents().get(range.file()).source();
            if (!files.containsKey(range.file())) {
                String uri = source.uri();
                boolean reachable = uri != null && (inProcess || !uri.startsWith("file:"));
                URI stored = reachable
                        ? URI.create(uri)
                        : folder.upload("input-" + range.file(), source.open(0)).toUri();
                files.put(range.file(), new RunSpec.StoredFile(stored, source.size()));
            }
        }
        return files;
    }

    /** Returns the splits that a stage scans. Each holds about {@code size} bytes, all of one feed. */
    static List<RangeSplit> of(
            int stage, RunSpec spec, Inputs inputs, List<Range> ranges, long size, Configuration configuration)
            throws IOException {
        List<RangeSplit> splits = new ArrayList<>();
        Feed previous = null;
        long filled = 0;
        for (Range range : ranges) {
            Feed feed = spec.flow().feedOf(range.file());
            if (feed.stage() != stage) {
                continue;
            }
            long bytes = inputs.storedBytes(range);
            if (previous == null || previous.program().feed() != feed.program().feed() || filled + bytes / 2 > size) {
                splits.add(new RangeSplit());
                splits.get(splits.size() - 1)
                        .prefer(hosts(requireNonNull(spec.files().get(range.file())), range, configuration));
                filled = 0;
            }
            splits.get(splits.size() - 1).add(range, bytes);
            filled += bytes + (range.exact() ? Math.min(OPENING_COST, size / 1024) : 0);
            previous = feed;
        }
        return splits;
    }

    private static String[] hosts(RunSpec.StoredFile file, Range range, Configuration configuration)
            throws IOException {
        if (Configurations.isInProcess(configuration)) {
            return new String[0];
        }
        Path path = new Path(file.uri());
        BlockLocation[] blocks = path.getFileSystem(configuration).getFileBlockLocations(path, range.from(), 1);
        return blocks == null || blocks.length == 0 ? new String[0] : blocks[0].getHosts();
    }
}
