package dev.podium.cli.options;

import dev.podium.error.BadQueryException;
import dev.podium.model.Format;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a call wants its result.
 *
 * @param file a path or URI, or null for standard output
 */
public record Destination(@Nullable String file, Format format) {
    public static Destination of(Call call, boolean terminal) {
        Argument output = call.find(Option.OUTPUT);
        String file =
                output == null || List.of(Call.STANDARD_STREAM, "/dev/stdout").contains(output.text())
                        ? null
                        : output.text();
        Argument format = call.find(Option.FORMAT);
        if (format != null) {
            return new Destination(file, Format.valueOf(format.constant()));
        }
        if (file != null) {
            return new Destination(file, byExtension(file));
        }
        return new Destination(null, terminal ? Format.TABLE : Format.TSV);
    }

    private static Format byExtension(String file) {
        return switch (file.substring(Math.max(0, file.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
            case ".csv" -> Format.CSV;
            case ".json" -> Format.JSON;
            case ".jsonl", ".ndjson" -> Format.JSONL;
            case ".md", ".markdown" -> Format.MARKDOWN;
            case ".html", ".htm" -> Format.HTML;
            case ".gz", ".bz2", ".zst", ".xz", ".zip", ".xlsx", ".xls", ".parquet" ->
                throw new BadQueryException("Podium writes only plain text, which " + file
                        + " would not open as. Use an extension such as .csv, or give --format.");
            default -> Format.TSV;
        };
    }
}
