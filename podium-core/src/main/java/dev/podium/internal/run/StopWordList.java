package dev.podium.internal.run;

import dev.podium.error.BadDataException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Pieces;
import dev.podium.internal.plan.InputSpec;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import dev.podium.internal.row.Call;
import dev.podium.internal.scan.LineEnds;
import dev.podium.internal.scan.PieceScanner;
import dev.podium.internal.storage.Content;
import dev.podium.internal.storage.Source;
import dev.podium.internal.storage.Volume;
import dev.podium.internal.text.StopWords;
import dev.podium.internal.text.TextFunction;
import dev.podium.internal.text.Utf8;
import dev.podium.internal.text.WordSplitter;
import dev.podium.model.Tokens;
import java.util.ArrayList;
import java.util.List;

/** Reads the words of {@code --stop-words}. */
final class StopWordList {
    private static final int MAX_BYTES = 16 << 20;

    private StopWordList() {}

    /** Returns them in lower case, both whole and cut as the text will be. */
    static List<String> of(Plan plan, Volume volume) {
        String name = plan.get(Option.STOP_WORDS);
        if (!plan.has(Option.STOP_WORDS) || name.equals("en")) {
            return name.equals("en") ? StopWords.english() : List.of();
        }
        Pieces pieces = new Pieces();
        for (Source source : volume.list(new InputSpec(name, name, InputSpec.Kind.PATTERN, null))) {
            ByteBuf text = Content.open(source, plan.get(Option.ENCODING)).head(MAX_BYTES + 1);
            if (text.size > MAX_BYTES) {
                throw new BadDataException(source.name(), "a list of stop words is limited to 16 MiB.");
            }
            int bad = Utf8.firstInvalid(text.bytes, 0, text.size);
            if (bad < text.size) {
                throw new BadDataException(
                        source.name(), 1 + LineEnds.count(text.bytes, 0, bad), "the text " + PieceScanner.BAD_BYTES);
            }
            Call.of(Call.Kind.PIECES, "pieces", List.of()).open().apply(text.bytes, 0, text.size, pieces);
        }
        TextFunction splitter = new WordSplitter(plan.get(Option.TOKENS) == Tokens.UNICODE, false);
        Pieces words = new Pieces();
        for (int i = 0; i < pieces.count(); i++) {
            splitter.apply(pieces.data.bytes, pieces.from(i), pieces.to(i), words);
        }
        List<String> list = new ArrayList<>();
        for (int i = 0; i < words.count(); i++) {
            list.add(words.text(i).replace('’', '\''));
        }
        return list;
    }
}
