package dev.podium.internal.text;

import java.util.List;

/** Words that say little about a text's subject. */
public final class StopWords {
    private static final String ENGLISH = """
            a an the this that these those each every either neither some any no all both few more most other such own same
            i me my mine myself we us our ours ourselves you your yours yourself yourselves
            he him his himself she her hers herself it its itself they them their theirs themselves
            who whom whose which what when where why how
            am is are was were be been being have has had having do does did
            can could may might must shall should will would
            about above after against among at before below between by down during for from in into of off on out over
            through to under until up upon with within without
            and but or nor so yet if because as than though while
            not also again here there then now only just too very
            i'm i've i'll i'd we're we've we'll you're you've you'll he's she's it's they're they've they'll
            that's there's what's let's
            isn't aren't wasn't weren't haven't hasn't hadn't don't doesn't didn't
            can't cannot couldn't shouldn't won't wouldn't
            """;

    private StopWords() {}

    /** Returns English function words and contractions, in lower case, with straight apostrophes. */
    public static List<String> english() {
        return List.of(ENGLISH.replace('\n', ' ').split(" "));
    }
}
