package dev.podium.internal.rank;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.number.Score;

/** A group or row that is offered for ranking. Each part is written only if those before it were good enough. */
interface Candidate {
    Score score();

    /** Writes bytes that start below 0xFF, and sort as equal scores are to be ordered. */
    void writeTieBreak(ByteBuf out);

    void writeCells(ByteBuf out);
}
