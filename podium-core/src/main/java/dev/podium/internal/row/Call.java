package dev.podium.internal.row;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.podium.error.RunFailedException;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.scan.PieceScanner;
import dev.podium.internal.task.Fault;
import dev.podium.internal.text.Initial;
import dev.podium.internal.text.Lower;
import dev.podium.internal.text.Match;
import dev.podium.internal.text.Nfc;
import dev.podium.internal.text.Split;
import dev.podium.internal.text.TextFunction;
import dev.podium.internal.text.TimePart;
import dev.podium.internal.text.WordSplitter;
import dev.podium.model.KeyFunction;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A key function with its arguments.
 *
 * @param name what the user calls it
 * @param texts a separator or a pattern; the stop words; or the names of all files
 */
public record Call(
        Kind kind,
        String name,
        List<String> texts,
        @Nullable KeyFunction custom) implements Serializable {
    /** The functions there are. */
    public enum Kind {
        LOWER,
        INITIAL,
        SPLIT,
        MATCH,
        TIME,
        CUSTOM,
        FILE_NAME,
        PIECES,
        WORDS,
        WORDS_KEEP_CASE,
        TOKENS,
        STOP_WORDS
    }

    public static Call of(Kind kind, String name, List<String> texts) {
        return new Call(kind, name, texts, null);
    }

    /** Returns whether a call costs much more than looking its result up. */
    boolean isCostly() {
        return kind == Kind.MATCH || kind == Kind.CUSTOM;
    }

    TimePart.Unit timeUnit() {
        return TimePart.Unit.valueOf(name.toUpperCase(Locale.ROOT));
    }

    public TextFunction open() {
        return switch (kind) {
            case LOWER -> new Lower();
            case INITIAL -> new Initial();
            case SPLIT -> new Split(texts.get(0));
            case MATCH -> new Match(texts.get(0));
            case TIME -> new TimePart(timeUnit());
            case CUSTOM -> this::applyCustom;
            case FILE_NAME ->
                (bytes, from, to, out) ->
                        out.add(texts.get(Integer.parseInt(new String(bytes, from, to - from, UTF_8))));
            case PIECES -> Call::pieces;
            case WORDS, WORDS_KEEP_CASE -> new WordSplitter(true, kind == Kind.WORDS_KEEP_CASE);
            case TOKENS -> new WordSplitter(false, false);
            case STOP_WORDS -> new WordFilter(texts);
        };
    }

    private void applyCustom(byte[] bytes, int from, int to, Pieces out) {
        String key;
        try {
            key = requireNonNull(
                    requireNonNull(custom).apply(new String(bytes, from, to - from, UTF_8)), "it gave null");
        } catch (RuntimeException e) {
            throw new RunFailedException(
                    "The function " + name + " failed on " + Fault.quote(bytes, from, to) + ": " + e, e);
        }
        out.add(Nfc.normalize(key));
    }

    private static void pieces(byte[] bytes, int from, int to, Pieces out) {
        for (int start = from, at = from; at <= to; at++) {
            if (at == to || PieceScanner.isSpace(bytes[at])) {
                if (at > start) {
                    out.add(bytes, start, at);
                }
                start = at + 1;
            }
        }
    }
}
