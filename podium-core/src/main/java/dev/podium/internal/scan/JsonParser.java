package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a line is one JSON object, and notes where the values of interest lie.
 *
 * <p>No rule here takes a CR or LF, so the line end stops every loop and none needs a bound. Each method returns the
 * index after what it read, or the complement of the index of a fault. Nothing recurses: the JIT would inline a
 * recursive descent into itself, and spend most of a short run on compiling it.
 */
final class JsonParser {
    private static final int OBJECT = -1;

    /** The start and the end of each scalar value of the last line, as far as they fit. */
    final int[] scalarBounds = new int[2 * JsonShape.MAX_SCALARS];

    int scalarCount;

    private final JsonScalars scalars = new JsonScalars();
    private final ByteBuf key = new ByteBuf();

    /** For each depth, {@link #OBJECT} or the index of the array's next element. */
    private final int[] open = new int[JsonScanner.MAX_DEPTH + 1];

    private int depth;

    /** The innermost open object or array that is of interest, and its depth. */
    private @Nullable JsonPlace followed;

    private int followedDepth;
    private long clock;

    /** Reads a line, which must have a line end, and returns the index of that. */
    int line(byte[] b, int from, @Nullable JsonPlace root) {
        depth = 0;
        followedDepth = 0;
        scalarCount = 0;
        int at = skipBlanks(b, from);
        at = b[at] == '{' ? enter(b, at, root) : ~at;
        while (at >= 0 && depth > 0) {
            at = item(b, at);
        }
        return at < 0 || b[at] == '\n' || b[at] == '\r' ? at : ~at;
    }

    /** Tells whether the fault of the last line is that it nests too deeply. */
    boolean wasTooDeep() {
        return depth > JsonScanner.MAX_DEPTH;
    }

    /** Reads from the start of one member or element to the start of the next, which may be inside it. */
    private int item(byte[] b, int from) {
        JsonPlace parent = depth == followedDepth ? followed : null;
        JsonPlace place;
        int at = skipBlanks(b, from);
        if (open[depth] == OBJECT) {
            int keyEnd = b[at] == '"' ? scalars.string(b, at) : ~at;
            if (keyEnd < 0) {
                return keyEnd;
            }
            place = parent == null ? null : placeOfKey(b, at + 1, keyEnd - 1, parent);
            int colon = skipBlanks(b, keyEnd);
            if (b[colon] != ':') {
                return ~colon;
            }
            at = skipBlanks(b, colon + 1);
        } else {
            place = parent == null ? null : parent.element(open[depth]++);
        }
        return b[at] == '{' || b[at] == '[' ? enter(b, at, place) : scalar(b, at, place);
    }

    private @Nullable JsonPlace placeOfKey(byte[] b, int from, int to, JsonPlace parent) {
        if (!scalars.escaped) {
            return parent.member(b, from, to);
        }
        key.size = 0;
        JsonStrings.unescape(b, from, to, key);
        return parent.member(key.bytes, 0, key.size);
    }

    private int enter(byte[] b, int bracket, @Nullable JsonPlace place) {
        if (++depth > JsonScanner.MAX_DEPTH) {
            return ~bracket;
        }
        open[depth] = b[bracket] == '{' ? OBJECT : 0;
        if (place != null) {
            place.seen = ++clock;
            place.from = bracket;
            followed = place;
            followedDepth = depth;
        }
        int at = skipBlanks(b, bracket + 1);
        return b[at] == closer() ? leave(b, at) : at;
    }

    private int scalar(byte[] b, int from, @Nullable JsonPlace place) {
        int end = scalars.end(b, from);
        if (end < 0) {
            return end;
        }
        if (scalarCount < JsonShape.MAX_SCALARS) {
            scalarBounds[2 * scalarCount] = from;
            scalarBounds[2 * scalarCount + 1] = end;
        }
        scalarCount++;
        if (place != null) {
            place.seen = ++clock;
            place.from = from;
            place.to = end;
            place.escaped = scalars.escaped;
        }
        return b[end] == ',' ? end + 1 : leave(b, end);
    }

    /** Reads closing brackets, up to a comma or the end of the line's object. */
    private int leave(byte[] b, int from) {
        for (int at = from; ; at++) {
            at = skipBlanks(b, at);
            if (depth == 0) {
                return at;
            }
            if (b[at] != closer()) {
                return b[at] == ',' ? at + 1 : ~at;
            }
            if (depth-- == followedDepth && followed != null) {
                followed.to = at + 1;
                followed = followed.parent;
                followedDepth--;
            }
        }
    }

    private int closer() {
        return open[depth] == OBJECT ? '}' : ']';
    }

    private static int skipBlanks(byte[] b, int from) {
        if (b[from] > ' ') {
            return from;
        }
        return b[from] == ' ' && b[from + 1] > ' ' ? from + 1 : Blanks.skip(b, from, b.length);
    }
}
