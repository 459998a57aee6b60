package dev.podium.model;

import java.io.Serializable;

/**
 * A column of a ranking.
 *
 * @param name the name, unique in its ranking
 * @param role what the column is for
 * @param numeric whether each cell is a plain decimal number or empty; a cell of an input is text even when it is the
 *     score, because it is given as it was read
 */
public record Column(String name, Role role, boolean numeric) implements Serializable {
    /** What a column is for. Every ranking has one {@code RANK} and one {@code SCORE} column. */
    public enum Role {
        /** A key that rows are ranked within. These come first. */
        PER,
        /** The rank: 1, 2, 2, 4. */
        RANK,
        /** A key of the ranked group, the word or the line. */
        KEY,
        /** A further measure or column. */
        SHOWN,
        /** What the rows are ranked by. */
        SCORE,
        /** The group's number of rows, when that is not the score. */
        COUNT
    }
}
