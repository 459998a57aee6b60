package dev.podium.internal.text;

import dev.podium.error.BadQueryException;
import dev.podium.internal.bytes.Pieces;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * The distinct, non-empty pieces between separators, trimmed of ASCII white space, in the order of their first
 * appearance. A text with none gives one empty piece.
 */
public final class Split extends NormalInput {
    /** Up to this many pieces are compared with each other; more go through a set. */
    private static final int FEW = 32;

    private final Needle separator;

    public Split(String separator) {
        if (separator.isEmpty()) {
            throw new BadQueryException("The separator of split is empty. Give one, as in split(genres,'|').");
        }
        this.separator = new Needle(Nfc.normalize(separator));
    }

    @Override
    void applyToNormal(byte[] bytes, int from, int to, Pieces out) {
        int first = out.count();
        Set<String> beyondFew = null;
        for (int at = from; at < to; ) {
            int found = separator.indexIn(bytes, at, to);
            int start = Blanks.skip(bytes, at, found < 0 ? to : found);
            int end = Blanks.skipBack(bytes, start, found < 0 ? to : found);
            at = found < 0 ? to : found + separator.length();
            if (start == end || isAmongFew(bytes, start, end, out, first)) {
                continue;
            }
            if (beyondFew == null && out.count() - first == FEW) {
                beyondFew = new HashSet<>();
            }
            if (beyondFew == null || beyondFew.add(Utf8.text(bytes, start, end))) {
                out.add(bytes, start, end);
            }
        }
        if (out.count() == first) {
            out.endPiece();
        }
    }

    private static boolean isAmongFew(byte[] bytes, int from, int to, Pieces out, int first) {
        for (int i = first; i < Math.min(out.count(), first + FEW); i++) {
            if (Arrays.equals(bytes, from, to, out.data.bytes, out.from(i), out.to(i))) {
                return true;
            }
        }
        return false;
    }
}
