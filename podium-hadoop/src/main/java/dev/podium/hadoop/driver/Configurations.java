package dev.podium.hadoop.driver;

import dev.podium.error.RunFailedException;
import dev.podium.hadoop.fs.ForklessFileSystem;
import dev.podium.hadoop.fs.HadoopFailures;
import dev.podium.hadoop.job.Attempt;
import dev.podium.internal.engine.Settings;
import dev.podium.internal.storage.ScratchFolder;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Hadoop's configuration: its own defaults, Podium's, the cluster's files, and then {@code -D}. */
final class Configurations {
    private static final List<String> SITE_FILES =
            List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "mapred-site.xml");

    /** Hadoop's buffers come on top of the kernel's, so a task in this process needs at least this much heap. */
    private static final long LEAST_TASK_HEAP = 48 << 20;

    private Configurations() {}

    static Configuration load(Settings settings) {
        Configuration configuration = new JobConf();
        String folder = System.getenv("HADOOP_CONF_DIR");
        if (folder != null && !folder.isEmpty()) {
            addSiteFiles(configuration, java.nio.file.Path.of(folder));
        }
        try {
            settings.properties().forEach(configuration::set);
            boolean namesYarn = isChosen(configuration, "yarn.resourcemanager.address")
                    || isChosen(configuration, "yarn.resourcemanager.hostname")
                    || isChosen(configuration, "yarn.resourcemanager.ha.rm-ids");
            suggest(
                    configuration,
                    MRConfig.FRAMEWORK_NAME,
                    namesYarn ? MRConfig.YARN_FRAMEWORK_NAME : MRConfig.LOCAL_FRAMEWORK_NAME);
        } catch (RuntimeException e) {
            throw HadoopFailures.of("Cannot read Hadoop's configuration", e);
        }
        // Hadoop's shutdown hook would close the file systems while Ctrl-C is still cleaning up.
        configuration.setBoolean("fs.automatic.close", false);
        // Hadoop's own default is to try an absent cluster for a quarter of an hour.
        suggest(configuration, "yarn.resourcemanager.connect.max-wait.ms", 30_000);
        suggest(configuration, "yarn.resourcemanager.connect.retry-interval.ms", 10_000);
        // With no address, the client asks YARN how a job ended, and not a history server that was never set up.
        suggest(configuration, "mapreduce.jobhistory.address", "");
        suggest(configuration, "io.file.buffer.size", 1 << 16);
        return configuration;
    }

    private static void addSiteFiles(Configuration configuration, java.nio.file.Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new RunFailedException("HADOOP_CONF_DIR names " + folder + ", which is not a folder.");
        }
        for (String name : SITE_FILES) {
            if (Files.exists(folder.resolve(name))) {
                configuration.addResource(new Path(folder.resolve(name).toUri()));
            }
        }
    }

    static boolean isInProcess(Configuration configuration) {
        return MRConfig.LOCAL_FRAMEWORK_NAME.equals(configuration.get(MRConfig.FRAMEWORK_NAME));
    }

    /** Returns whether the user or the cluster's files set a property. */
    static boolean isChosen(Configuration configuration, String name) {
        String[] sources = configuration.getPropertySources(name);
        return sources != null && !sources[sources.length - 1].endsWith("-default.xml");
    }

    static void suggest(Configuration configuration, String name, Object value) {
        if (!isChosen(configuration, name)) {
            configuration.set(name, value.toString());
        }
    }

    /** Returns how many tasks the LocalJobRunner may run at once. */
    static int taskThreads(Settings settings) {
        return (int) Math.max(1, Math.min(settings.threads(), settings.memory() / LEAST_TASK_HEAP));
    }

    /** Makes the LocalJobRunner use all cores, share this heap, and keep its files in the run's folder. */
    static void forThisProcess(Configuration configuration, Settings settings, ScratchFolder scratch) {
        int threads = taskThreads(settings);
        long heap = settings.memory() / threads;
        suggest(configuration, "mapreduce.local.map.tasks.maximum", threads);
        suggest(configuration, "mapreduce.local.reduce.tasks.maximum", threads);
        suggest(configuration, Settings.TASK_MEMORY, heap / 3);
        suggest(configuration, MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, Math.min(Integer.MAX_VALUE, heap / 4));
        suggest(configuration, MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, 0.7);
        suggest(configuration, Attempt.TEMP_DIR, scratch.location(""));
        configuration.set("fs.file.impl", ForklessFileSystem.class.getName());
        configuration.setBoolean("fs.file.impl.disable.cache", true);
        configuration.set(MRConfig.LOCAL_DIR, scratch.location("local"));
        configuration.set("hadoop.tmp.dir", scratch.location("tmp"));
        configuration.set("mapreduce.jobtracker.staging.root.dir", "file:" + scratch.location("staging"));
        configuration.set("mapreduce.jobtracker.system.dir", "file:" + scratch.location("system"));
    }
}
