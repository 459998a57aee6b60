package dev.podium.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapred.ShuffleHandler;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.MiniYARNCluster;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;

/** HDFS and YARN in this JVM, with no history server, and the files that an edge node would have. */
final class MiniCluster implements AutoCloseable {
    /** What HADOOP_CONF_DIR names. */
    final Path conf;

    /** Hadoop's own jars, and nothing of Podium's. */
    final Path lib;

    /** Keeps a child JVM on loopback, and makes it start sooner. */
    final String javaOptions;

    private final Path folder;
    private final Path testClasses = Path.of("target/test-classes").toAbsolutePath();
    private final MiniDFSCluster hdfs;
    private final MiniYARNCluster yarn;
    private final FileSystem files;

    /** Everything is copied or linked into the folder, since YARN cannot quote the checkout's path. */
    MiniCluster(Path folder) throws Exception {
        this.folder = folder;
        conf = Files.createDirectory(folder.resolve("conf"));
        lib = Files.createDirectory(folder.resolve("lib"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar") && !entry.endsWith("-tests.jar")) {
                Files.createSymbolicLink(lib.resolve(Path.of(entry).getFileName()), Path.of(entry));
            }
        }
        Files.createSymbolicLink(folder.resolve("mishaps"), testClasses);
        Path agent = Files.copy(Path.of("target/agent/loopback.jar"), folder.resolve("loopback.jar"));
        javaOptions = "-javaagent:" + agent + "=" + folder + " -Djava.net.preferIPv4Stack=true -XX:-PrintWarnings"
                + " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";

        System.setProperty("test.build.data", folder.resolve("data").toString());
        Configuration servers = servers();
        hdfs = new MiniDFSCluster.Builder(servers, folder.resolve("hdfs").toFile()).build();
        files = hdfs.getFileSystem();
        yarn = new MiniYARNCluster("yarn", 1, 1, 1);
        yarn.init(new YarnConfiguration(servers));
        yarn.start();
        yarn.waitForNodeManagersToConnect(60_000);
        writeSiteFiles();
    }

    private Configuration servers() {
        Configuration servers = new Configuration();
        servers.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
        servers.set("yarn.nodemanager.aux-services", "mapreduce_shuffle");
        servers.set("yarn.nodemanager.aux-services.mapreduce_shuffle.class", ShuffleHandler.class.getName());
        servers.setInt("mapreduce.shuffle.port", 0);
        servers.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
        servers.setInt("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 100);
        servers.setInt("yarn.minicluster.yarn.nodemanager.resource.memory-mb", 8192);
        servers.setInt("yarn.scheduler.minimum-allocation-mb", 256);
        // A finished application master lingers for five seconds, and must not hold up the next.
        servers.setInt("yarn.scheduler.capacity.maximum-am-resource-percent", 1);
        return servers;
    }

    private void writeSiteFiles() throws IOException {
        Configuration site = new Configuration(false);
        site.set("fs.defaultFS", files.getUri().toString());
        site.setInt("dfs.replication", 1);
        for (String name : List.of(YarnConfiguration.RM_ADDRESS, YarnConfiguration.RM_SCHEDULER_ADDRESS)) {
            site.set(name, yarn.getConfig().get(name));
        }
        site.set("mapreduce.framework.name", "yarn");
        site.set("mapreduce.application.classpath", lib + "/*," + folder.resolve("mishaps"));
        site.set("yarn.app.mapreduce.am.staging-dir", "/staging");
        site.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 100);
        site.setInt("mapreduce.client.submit.file.replication", 1);
        site.setInt("mapreduce.task.io.sort.mb", 8);
        site.setInt("mapreduce.job.reduce.slowstart.completedmaps", 1);
        site.setBoolean("mapreduce.map.speculative", false);
        site.setBoolean("mapreduce.reduce.speculative", false);
        Map.of(
                        "yarn.app.mapreduce.am.command-opts", "yarn.app.mapreduce.am.resource.mb",
                        "mapreduce.map.java.opts", "mapreduce.map.memory.mb",
                        "mapreduce.reduce.java.opts", "mapreduce.reduce.memory.mb")
                .forEach((options, megabytes) -> {
                    site.set(options, javaOptions + " -Xmx400m");
                    site.setInt(megabytes, 512);
                });
        try (OutputStream out = Files.newOutputStream(conf.resolve("core-site.xml"))) {
            site.writeXml(out);
        }
        // Hadoop reads mapred-default.xml after core-site.xml, so a setting counts only in the last file.
        Files.copy(conf.resolve("core-site.xml"), conf.resolve("mapred-site.xml"));
        Files.copy(conf.resolve("core-site.xml"), conf.resolve("yarn-site.xml"));
        Files.copy(conf.resolve("core-site.xml"), conf.resolve("hdfs-site.xml"));
        Files.writeString(conf.resolve("log4j.properties"), "log4j.rootLogger=OFF\n");
    }

    void put(String path, byte[] content) throws IOException {
        try (OutputStream out = files.create(new org.apache.hadoop.fs.Path(path))) {
            out.write(content);
        }
    }

    void put(String path, String text) throws IOException {
        put(path, text.getBytes(UTF_8));
    }

    String text(String path) throws IOException {
        try (InputStream in = files.open(new org.apache.hadoop.fs.Path(path))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Returns the paths of all files and folders below one. */
    List<String> tree(String path) throws IOException {
        List<String> paths = new ArrayList<>();
        FileStatus[] children;
        try {
            children = files.listStatus(new org.apache.hadoop.fs.Path(path));
        } catch (FileNotFoundException justRemoved) {
            return paths;
        }
        for (FileStatus child : children) {
            String name = child.getPath().toUri().getPath();
            paths.add(name);
            if (child.isDirectory()) {
                paths.addAll(tree(name));
            }
        }
        return paths;
    }

    /** Returns every job so far, oldest first. */
    List<RMApp> jobs() {
        return yarn.getResourceManager().getRMContext().getRMApps().values().stream()
                .sorted(Comparator.comparing(RMApp::getApplicationId))
                .toList();
    }

    /** Returns the log of each container that a job has had: its application master's, and one for each attempt. */
    List<String> containerLogs(RMApp job) throws IOException {
        String logs = yarn.getNodeManager(0).getConfig().get(YarnConfiguration.NM_LOG_DIRS);
        List<String> texts = new ArrayList<>();
        try (Stream<Path> all = Files.walk(Path.of(logs, job.getApplicationId().toString()))) {
            for (Path log : all.filter(path -> path.endsWith("syslog")).sorted().toList()) {
                texts.add(Files.readString(log));
            }
        }
        return texts;
    }

    /** Returns the agents' lists of calls to addresses other than loopback. */
    List<Path> refusals() {
        return List.of(folder.resolve("refused"), Path.of("target/agent/refused"));
    }

    @Override
    public void close() throws IOException {
        try (hdfs) {
            yarn.close();
        }
    }
}
