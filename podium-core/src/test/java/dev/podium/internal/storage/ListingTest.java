package dev.podium.internal.storage;

import static dev.podium.internal.storage.Samples.compress;
import static dev.podium.internal.storage.Samples.join;
import static dev.podium.internal.storage.Samples.latin1;
import static dev.podium.internal.storage.Samples.mkfifo;
import static dev.podium.internal.storage.Samples.textOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.podium.error.RunFailedException;
import dev.podium.internal.plan.InputSpec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class ListingTest {
    @TempDir
    Path folder;

    @BeforeEach
    void makeFiles() throws IOException {
        for (String name :
                "a1.txt a[1].txt b.csv d/a.txt d/a/z.txt d/B.csv d/.x.txt d/_tmp/y.txt e[1]/f.txt".split(" ", -1)) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), name);
        }
    }

    private List<Source> list(String location) {
        return new LocalVolume(folder).list(new InputSpec(location, location, InputSpec.Kind.PATTERN, null));
    }

    private List<String> names(String location) {
        return list(location).stream().map(Source::name).toList();
    }

    private void link(String name, String target) throws IOException {
        Files.createSymbolicLink(folder.resolve(name), Path.of(target));
    }

    private void assertFails(String location, String words) {
        assertThatThrownBy(() -> list(location))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d                  | d/B.csv d/a.txt d/a/z.txt
            ./d/               | ./d/B.csv ./d/a.txt ./d/a/z.txt
            d/.x.txt           | d/.x.txt
            a[1].txt           | a[1].txt
            a[0-9].txt         | a1.txt
            a[^2].txt          | a1.txt
            ?.csv              | b.csv
            d/*.txt            | d/a.txt
            d/.*               | d/.x.txt
            d/_tmp/*           | d/_tmp/y.txt
            d/*                | d/B.csv d/a.txt d/a/z.txt
            d/*/               | d/a/z.txt
            d/**               | d/B.csv d/a.txt d/a/z.txt
            d/**/*             | d/B.csv d/a.txt d/a/z.txt
            **/*.csv           | b.csv d/B.csv
            **.csv             | b.csv d/B.csv
            */a.txt            | d/a.txt
            d/../*.csv         | d/../b.csv
            e[1]/*.txt         | e[1]/f.txt
            {d/B,b,b}.csv      | b.csv d/B.csv
            {b.csv,d/{a,q}.t*} | b.csv d/a.txt
            """)
    void foldersAndGlobsGiveTheirFilesInOrder(String location, String expected) {
        assertThat(String.join(" ", names(location))).isEqualTo(expected);
    }

    @Test
    void aGlobMayBeAbsolute() {
        Source source = list(folder + "/*.csv").get(0);
        assertThat(source.name()).isEqualTo(folder + "/b.csv");
        assertThat(source.uri()).isEqualTo(folder.resolve("b.csv").toUri().toString());
        assertThat(source.size()).isEqualTo(5);
    }

    @Test
    void namesSortByCodePoint() {
        assertThat(new Entry("\uFF21", folder)).isLessThan(new Entry("𠮷", folder));
    }

    @Test
    void onlyAPatternIsAGlobAndAResultKeepsItsName() {
        LocalVolume volume = new LocalVolume(folder);
        assertThatThrownBy(() -> volume.list(new InputSpec("*.csv", "*.csv", InputSpec.Kind.PATH, null)))
                .hasMessage("Cannot read *.csv: no such file or folder.");
        assertThat(volume.list(new InputSpec("@step", "b.csv", InputSpec.Kind.RESULT, null)))
                .extracting(Source::name)
                .containsExactly("@step");
    }

    @Test
    void nothingToReadIsAnError() throws IOException {
        Files.createDirectory(folder.resolve("none"));
        assertFails("none", "no files in the folder none");
        assertFails("*.log", "No file matches *.log");
        assertFails("gone/*.log", "No file matches gone/*.log");
        assertFails("gone", "gone: no such file");
        assertFails("a[", "a[");
        assertFails("", "empty");
    }

    @Test
    void linksAreFollowedAndNoFolderIsReadTwice() throws IOException {
        link("d/a/up", "..");
        link("d/0latest", "a");
        link("d/e", "../e[1]");
        link("d/c.csv", "../b.csv");
        assertThat(names("d")).containsExactly("d/B.csv", "d/a.txt", "d/a/z.txt", "d/c.csv", "d/e/f.txt");
        assertThat(names("d/**/*.txt")).containsExactly("d/a.txt", "d/a/z.txt", "d/e/f.txt");
    }

    @Test
    void aDanglingLinkIsAnErrorWhereItCouldHaveMatched() throws IOException {
        link("d/gone.txt", "nowhere");
        assertFails("d", "d/gone.txt: it is a link");
        assertFails("d/*.txt", "d/gone.txt: it is a link");
        assertThat(names("d/*.csv")).containsExactly("d/B.csv");
    }

    @Test
    void anUnreadableSubfolderIsAnError() throws IOException {
        Path locked =
                Files.setPosixFilePermissions(folder.resolve("d/a"), PosixFilePermissions.fromString("---------"));
        try {
            assumeFalse(Files.isReadable(locked), "root reads everything");
            assertFails("d", "d/a: permission denied");
            assertFails("d/*/z.txt", "permission denied");
            assertThat(names("d/*.csv")).containsExactly("d/B.csv");
        } finally {
            Files.setPosixFilePermissions(locked, PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    void aNamedPipeIsReadOnceButNotAsPartOfAFolder() throws Exception {
        Path pipe = mkfifo(folder.resolve("d/pipe"));
        assertThat(names("d")).doesNotContain("d/pipe");
        Source source = list("d/pipe").get(0);
        assertThat(source.size()).isEqualTo(-1);
        assertThat(source.uri()).isNull();
        byte[] packed = compress(Compression.GZIP, latin1("a\n"));
        FutureTask<Path> writer = new FutureTask<>(() -> Files.write(pipe, join(packed, packed)));
        new Thread(writer).start();
        assertThat(textOf(source, "")).isEqualTo(latin1("a\na\n"));
        writer.get();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatHidesItsSizeIsReadWhole() throws IOException {
        assertThat(textOf(list("/proc/version").get(0), "")).startsWith(latin1("Linux"));
        Files.createFile(folder.resolve("empty"));
        assertThat(list("empty").get(0).size()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void filesWhoseNamesAreNotValidTextAreBothRead() throws IOException {
        Path odd = Files.createDirectory(folder.resolve("odd"));
        Files.writeString(Path.of(URI.create(odd.toUri() + "caf%E8")), "a");
        Files.writeString(Path.of(URI.create(odd.toUri() + "caf%E9")), "b");
        List<Source> sources = list("odd");
        assertThat(join(textOf(sources.get(0), ""), textOf(sources.get(1), ""))).isEqualTo(latin1("ab"));
    }

    @Test
    void aUsersStreamStaysOpen() throws IOException {
        AtomicBoolean closed = new AtomicBoolean();
        InputStream stream = new ByteArrayInputStream(latin1("a")) {
            @Override
            public void close() {
                closed.set(true);
            }
        };
        List<Source> sources = new LocalVolume(folder).list(new InputSpec("-", "", InputSpec.Kind.STREAM, stream));
        assertThat(textOf(sources.get(0), "")).isEqualTo(latin1("a"));
        assertThat(closed).isFalse();
    }
}
