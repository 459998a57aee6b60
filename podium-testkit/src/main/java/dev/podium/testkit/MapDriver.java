package dev.podium.testkit;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapreduce.Mapper;

/** Tests a mapper from (KI, VI) to (KO, VO): {@code setup}, {@code map} for each input, and {@code cleanup}. */
public final class MapDriver<KI, VI, KO, VO> extends MappingDriver<KI, VI, KO, VO, KO, VO, MapDriver<KI, VI, KO, VO>> {
    /** Makes a driver that still needs {@link #withMapper}. */
    public MapDriver() {}

    /** Makes a driver for this mapper. */
    public MapDriver(Mapper<KI, VI, KO, VO> mapper) {
        withMapper(mapper);
    }

    /** Makes a driver that still needs {@link #withMapper}. */
    public static <KI, VI, KO, VO> MapDriver<KI, VI, KO, VO> newMapDriver() {
        return new MapDriver<>();
    }

    /** Makes a driver for this mapper. */
    public static <KI, VI, KO, VO> MapDriver<KI, VI, KO, VO> newMapDriver(Mapper<KI, VI, KO, VO> mapper) {
        return new MapDriver<>(mapper);
    }

    @Override
    MapDriver<KI, VI, KO, VO> self() {
        return this;
    }

    @Override
    List<Entry<KO, VO>> execute(Tasks tasks) throws IOException, InterruptedException {
        return map(tasks);
    }
}
