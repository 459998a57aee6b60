package dev.podium.hadoop.driver;

import static java.util.Objects.requireNonNull;

import com.github.luben.zstd.Zstd;
import com.google.re2j.Pattern;
import com.ibm.icu.lang.UCharacter;
import dev.podium.hadoop.job.RunFolder;
import dev.podium.hadoop.job.StageMapper;
import dev.podium.internal.flow.Flow;
import dev.podium.model.KeyFunction;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.CompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.Path;

/** Ships the code that tasks on a cluster need: podium-hadoop.jar alone, or the jars that it is made of. */
final class JobJars {
    private static final List<Class<?>> NEEDED = List.of(
            StageMapper.class,
            Flow.class,
            UCharacter.class,
            Pattern.class,
            CompressorInputStream.class,
            IOUtils.class,
            Zstd.class);

    private JobJars() {}

    /** Uploads the jars or folders of Podium and of the user's key functions, and returns their paths. */
    static List<Path> upload(Flow flow, RunFolder folder) throws IOException {
        List<Class<?>> classes = new ArrayList<>(NEEDED);
        for (KeyFunction function : flow.functions()) {
            classes.add(function.getClass());
        }
        Set<java.nio.file.Path> origins = new LinkedHashSet<>();
        for (Class<?> type : classes) {
            origins.add(origin(type));
        }
        List<Path> jars = new ArrayList<>();
        for (java.nio.file.Path origin : origins) {
            jars.add(folder.upload(
                    "code-" + jars.size() + ".jar",
                    Files.isDirectory(origin) ? packed(origin) : Files.newInputStream(origin)));
        }
        return jars;
    }

    /** {@code hadoop jar} loads classes from an unpacked copy, so a jar that holds the class goes before its folder. */
    private static java.nio.file.Path origin(Class<?> type) throws IOException {
        try {
            CodeSource source = requireNonNull(type.getProtectionDomain().getCodeSource());
            java.nio.file.Path loadedFrom =
                    java.nio.file.Path.of(source.getLocation().toURI());
            if (Files.isDirectory(loadedFrom)) {
                String file = type.getNestHost().getName().replace('.', '/') + ".class";
                for (URL copy : Collections.list(type.getClassLoader().getResources(file))) {
                    if (copy.openConnection() instanceof JarURLConnection jar) {
                        return java.nio.file.Path.of(jar.getJarFileURL().toURI());
                    }
                }
            }
            return loadedFrom;
        } catch (URISyntaxException | RuntimeException e) {
            throw new IOException(type.getName() + " is not in a jar or folder that could be shipped to the tasks", e);
        }
    }

    private static InputStream packed(java.nio.file.Path classes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes);
                Stream<java.nio.file.Path> files = Files.walk(classes)) {
            for (java.nio.file.Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                jar.putNextEntry(
                        new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, jar);
            }
        }
        return new ByteArrayInputStream(bytes.toByteArray());
    }
}
