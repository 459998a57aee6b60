package dev.podium.internal.text;

import dev.podium.internal.bytes.Pieces;

/** Group 1 of a pattern's first match, or the whole match if it has no group. No match gives the empty text. */
public final class Match extends NormalInput {
    private final Regex regex;

    public Match(String regex) {
        this.regex = new Regex(regex);
    }

    @Override
    void applyToNormal(byte[] bytes, int from, int to, Pieces out) {
        regex.appendMatch(bytes, from, to, out.data);
        out.endPiece();
    }
}
