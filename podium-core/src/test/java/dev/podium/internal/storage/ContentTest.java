package dev.podium.internal.storage;

import static dev.podium.internal.storage.Samples.compress;
import static dev.podium.internal.storage.Samples.join;
import static dev.podium.internal.storage.Samples.latin1;
import static dev.podium.internal.storage.Samples.textOf;
import static dev.podium.internal.storage.Samples.trickle;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import dev.podium.error.BadDataException;
import dev.podium.error.BadQueryException;
import dev.podium.error.RunFailedException;
import dev.podium.internal.bytes.ByteBuf;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ContentTest {
    private static final String TEXT = "k,v\n上,𠮷é\r\n";

    @TempDir
    Path folder;

    private Source file(byte[] bytes) throws IOException {
        return new FileSource("in", Files.write(folder.resolve("in"), bytes), bytes.length);
    }

    private void assertReads(byte[] stored, String encoding, byte[] expected) throws IOException {
        assertThat(textOf(file(stored), encoding)).isEqualTo(expected);
        assertThat(textOf(trickle(stored, 1), encoding)).isEqualTo(expected);
    }

    private void assertRefused(byte[] stored, String words) {
        assertThatThrownBy(() -> textOf(file(stored), ""))
                .isInstanceOf(BadDataException.class)
                .hasMessageStartingWith("in: ")
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF"})
    void aPlainFileOpensAtAnyOffset(String mark) throws IOException {
        byte[] text = TEXT.getBytes(UTF_8);
        Content content = Content.open(file((mark + TEXT).getBytes(UTF_8)), "");
        assertThat(content.seekable()).isTrue();
        assertThat(content.size()).isEqualTo(text.length);
        for (int offset = 0; offset <= text.length; offset++) {
            try (InputStream in = content.open(offset)) {
                assertThat(in.readAllBytes()).isEqualTo(Arrays.copyOfRange(text, offset, text.length));
            }
        }
    }

    @Test
    void otherContentOpensOnlyAtItsStart() throws IOException {
        for (Content content : List.of(
                Content.open(file(latin1("ab")), "latin1"),
                Content.open(file(compress(Compression.GZIP, latin1("ab"))), ""),
                Content.open(trickle(latin1("ab"), 1), ""))) {
            assertThat(content.seekable()).isFalse();
            assertThat(content.size()).isEqualTo(-1);
            assertThatThrownBy(() -> content.open(1)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @ParameterizedTest
    @EnumSource(Compression.class)
    void headsCanBeTakenBeforeTheWholeIsReadAndProgressAddsUp(Compression compression) throws IOException {
        StringBuilder lines = new StringBuilder();
        new Random(1).ints(20_000).forEach(n -> lines.append(n).append('\n'));
        byte[] text = latin1(lines.toString());
        byte[] stored = compress(compression, text);
        for (Source source : List.of(file(stored), trickle(stored, 777))) {
            Content content = Content.open(source, "");
            for (int wanted : new int[] {0, 5, 100_000, 3, Integer.MAX_VALUE}) {
                ByteBuf head = content.head(wanted);
                assertThat(Arrays.copyOf(head.bytes, head.size))
                        .isEqualTo(Arrays.copyOf(text, Math.min(wanted, text.length)));
            }
            AtomicLong progress = new AtomicLong();
            try (InputStream in = content.open(0, progress::addAndGet)) {
                assertThat(in.readAllBytes()).isEqualTo(text);
            }
            assertThat(progress).hasValue(stored.length);
        }
    }

    @Test
    void aPipeOpensOnce() throws IOException {
        Content content = Content.open(trickle(latin1("ab"), 1), "");
        content.open(0).close();
        assertThatThrownBy(() -> content.open(0)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aFileIsHeldToItsListedSize() throws IOException {
        Content content = Content.open(file(latin1("a\nb\n")), "");
        Files.writeString(folder.resolve("in"), "c\n", StandardOpenOption.APPEND);
        assertThat(content.head(99).size).isEqualTo(4);
        Files.writeString(folder.resolve("in"), "a\n");
        assertThatThrownBy(() -> content.head(99))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContaining("shorter");
        try (InputStream pastTheNewEnd = content.open(3)) {
            assertThatThrownBy(pastTheNewEnd::read).hasMessageContaining("shorter");
        }
        Files.delete(folder.resolve("in"));
        assertThatThrownBy(() -> content.open(0))
                .isInstanceOf(RunFailedException.class)
                .hasMessageStartingWith("Cannot read in: ")
                .hasCauseInstanceOf(FileNotFoundException.class);
    }

    @ParameterizedTest
    @EnumSource(Compression.class)
    void aFailingDiskIsNotTakenForDamage(Compression compression) throws IOException {
        byte[] noise = new byte[5000];
        Random random = new Random(2);
        for (int i = 0; i < noise.length; i++) {
            noise[i] = (byte) ('0' + random.nextInt(64));
        }
        InputStream start = new ByteArrayInputStream(compress(compression, noise), 0, 2000);
        InputStream failing = new BulkInputStream() {
            @Override
            int readSome(byte[] into, int at, int length) throws IOException {
                if (start.available() == 0) {
                    throw new IOException("Input/output error");
                }
                return start.read(into, at, length);
            }
        };
        assertThatThrownBy(() -> textOf(OneShotSource.ofStream("in", failing), ""))
                .isInstanceOf(RunFailedException.class)
                .hasMessage("Cannot read in: Input/output error.");
    }

    @ParameterizedTest
    @EnumSource(Compression.class)
    void allMembersAreRead(Compression compression) throws IOException {
        byte[] empty = compress(compression, new byte[0]);
        byte[] first = compress(compression, latin1("k\na\n"));
        assertReads(join(empty, first, empty, compress(compression, latin1("a\nb\n"))), "", latin1("k\na\na\nb\n"));
        assertReads(empty, "", new byte[0]);
    }

    @Test
    void zstdMayHaveSkippableFramesAndLongWindows() throws IOException {
        ByteArrayOutputStream frame = new ByteArrayOutputStream();
        try (OutputStream out = new ZstdOutputStream(frame).setLevel(1).setWindowLog(28)) {
            out.write(latin1("a\n"));
        }
        byte[] skippable = latin1("P*M\u0018\2\0\0\0xy");
        assertReads(join(skippable, frame.toByteArray(), skippable), "", latin1("a\n"));
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "BZIP2", "ZSTD"})
    void aCutAnywhereButBetweenMembersIsAnError(Compression compression) throws IOException {
        byte[] member = compress(compression, latin1("some,text\n".repeat(300)));
        byte[] two = join(member, member);
        for (int length = 4; length < two.length; length++) {
            if (length != member.length) {
                assertRefused(Arrays.copyOf(two, length), "cut short or damaged");
            }
        }
        assertRefused(join(member, latin1("garbage")), "cut short or damaged");
        assertRefused(join(member, latin1("g")), "cut short or damaged");
    }

    @ParameterizedTest
    @EnumSource(names = {"GZIP", "BZIP2", "ZSTD"})
    void damageNeverChangesTheTextSilently(Compression compression) throws IOException {
        byte[] text = (TEXT + "0123456789").repeat(100).getBytes(UTF_8);
        byte[] whole = compress(compression, text);
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            byte[] damaged = whole.clone();
            damaged[10 + random.nextInt(whole.length - 10)] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(textOf(trickle(damaged, 50), "")).isEqualTo(text);
            } catch (BadDataException e) {
                assertThat(e.file()).isEqualTo("in");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aMarkWinsOverTheGivenEncoding(String charset) throws IOException {
        for (Compression compression : Compression.values()) {
            assertReads(compress(compression, ("\uFEFF" + TEXT).getBytes(charset)), "latin1", TEXT.getBytes(UTF_8));
        }
        assertReads("\uFEFF".getBytes(charset), "", new byte[0]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-32BE", "GB18030", "cp949", "cp932", "EUC-JP", "ISO-2022-JP", "cp1252"})
    void transcodingEqualsDecodingAtOnce(String encoding) throws IOException {
        Charset charset = Encodings.named(encoding);
        int[] letters = "ab,\né€上田영𠮷".codePoints().toArray();
        StringBuilder text = new StringBuilder();
        new Random(4).ints(50_000, 0, letters.length).forEach(i -> text.appendCodePoint(letters[i]));
        byte[] stored = text.toString().getBytes(charset);
        assertReads(stored, encoding, new String(stored, charset).getBytes(UTF_8));
    }

    @Test
    void whatDoesNotDecodeBecomesFfAndSparesTheSeparatorAfterIt() throws IOException {
        assertReads(latin1("a\u0081,b"), "cp1252", latin1("a\u00FF,b"));
        assertReads(latin1("\u00E9".repeat(70_000)), "ascii", latin1("\u00FF".repeat(70_000)));
        for (String encoding : List.of("cp949", "cp932", "euc-jp", "gb18030", "big5")) {
            assertReads(latin1("a\u00E0\nb\u00E0,c\u00E0"), encoding, latin1("a\u00FF\nb\u00FF,c\u00FF"));
        }
        assertReads(latin1("a\0\0\u00D8\n\0b\0c"), "utf-16le", latin1("a\u00FF\nb\u00FF"));
        assertReads(latin1("Caf\u00E9"), "", latin1("Caf\u00E9"));
    }

    @Test
    void koreanWindowsTextIsRead() throws IOException {
        assertReads(latin1("\u00BF\u00B5\u00C8\u00AD\n\u008Cc"), "cp949", "영화\n똠".getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "latin1,ISO-8859-1", "Latin-1,ISO-8859-1", "utf8,UTF-8", "utf-8-sig,UTF-8", "utf16le,UTF-16LE",
        "utf_16_be,UTF-16BE", "cp1252,windows-1252", "euc-kr,EUC-KR", "CP932,windows-31j", "cp950,x-windows-950",
        "cp936,x-mswin-936", "shift-jis,Shift_JIS", "mac-roman,x-MacRoman"
    })
    void usualSpellingsAreKnown(String spelling, String charset) {
        assertThat(Encodings.named(spelling).name()).isEqualTo(charset);
    }

    @Test
    void anUnknownEncodingIsAWrongCall() {
        assertThatThrownBy(() -> Encodings.named("no such!"))
                .isInstanceOf(BadQueryException.class)
                .hasMessageContaining("no such!");
    }

    @Test
    void utf16WithoutAMarkIsNotGuessedAt() {
        assertRefused(TEXT.getBytes(UTF_16LE), "--encoding utf-16le");
        assertThatThrownBy(() -> textOf(file(TEXT.getBytes(UTF_16LE)), "utf-16"))
                .isInstanceOf(BadDataException.class)
                .hasMessageContaining("UTF-16LE");
    }

    @Test
    void binaryFilesAreRefusedByName() throws IOException {
        assertRefused(latin1("PK\3\4\24\0"), "xlsx");
        assertRefused(latin1("\u00D0\u00CF\u0011\u00E0\u00A1\u00B1"), "xls");
        assertRefused(latin1("PAR1\25\4"), "Parquet");
        assertRefused(latin1("ORC\21\0\0\n"), "ORC");
        assertRefused(latin1("Obj\1\4"), "Avro");
        assertRefused(latin1("%PDF-1.7\n"), "PDF");
        assertRefused(latin1("SQLite format 3\0"), "SQLite");
        assertRefused(latin1("\u00FD7zXZ\0"), "xz -dc");
        assertRefused(latin1("\4\"M\u0018d"), "lz4 -dc");
        assertRefused(latin1("7z\u00BC\u00AF'\u001C"), "7z");
        assertRefused(latin1("SEQ\6\31org"), "SequenceFile");
        assertRefused(latin1("\u0089PNG\r\n"), "image");
        assertRefused(latin1("\u00FF\u00D8\u00FF\u00E0"), "image");
        assertRefused(latin1("GIF89a\1\0"), "image");
        assertRefused(compress(Compression.GZIP, compress(Compression.GZIP, latin1("a"))), "twice");
    }

    @ParameterizedTest
    @EnumSource(Compression.class)
    void aTarArchiveIsRefusedHoweverItIsCompressed(Compression compression) throws IOException {
        ByteArrayOutputStream tar = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(tar)) {
            out.putArchiveEntry(new TarArchiveEntry("a.csv"));
            out.closeArchiveEntry();
        }
        assertRefused(compress(compression, tar.toByteArray()), "tar archive");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "PAR1,x", "ORC,1", "ORC\n", "SEQ,name", "SEQ\tn", "BZh", "BZh9,a", "PK,1", "BM,1", "GIF89a,1"
            })
    void textThatStartsLikeASignatureIsText(String text) throws IOException {
        assertReads(latin1(text), "", latin1(text));
    }
}
