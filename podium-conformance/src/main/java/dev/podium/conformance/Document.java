package dev.podium.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifier;
import dev.podium.Input;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** An input. Its name says how it reaches Podium: as a plain file, a {@code .gz} file or a {@code .pipe} stream. */
record Document(String name, String separator, String text) {
    private static final FieldModifier TRIM_UNQUOTED = new FieldModifier() {
        @Override
        public String modify(long line, int index, boolean quoted, String cell) {
            return quoted ? cell : cell.replaceAll("^ +| +\\z", "");
        }
    };

    /** Returns the rows that are not blank, the header first. */
    List<CsvRecord> records() {
        // FastCSV takes one character, and no generated cell holds two colons in a row.
        String single = separator.equals("::") ? "\u001f" : separator;
        // FastCSV loses an LF that follows a lone CR at a distance. No generated cell holds one.
        String noLoneCr = text.replaceAll("\r(?!\n)", "\n");
        return CsvReader.builder()
                .fieldSeparator(single.charAt(0))
                .allowExtraFields(true)
                .allowMissingFields(true)
                .build(
                        CsvRecordHandler.of(handler -> handler.fieldModifier(TRIM_UNQUOTED)),
                        noLoneCr.replace(separator, single))
                .stream()
                .filter(record -> !record.getFields().stream().allMatch(String::isEmpty))
                .toList();
    }

    Input store(Path folder) {
        byte[] bytes = text.getBytes(UTF_8);
        if (name.endsWith(".pipe")) {
            return Input.of(name, new ByteArrayInputStream(bytes));
        }
        try {
            Files.write(folder.resolve(name), name.endsWith(".gz") ? gzip(bytes) : bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Input.of(Path.of(name));
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
