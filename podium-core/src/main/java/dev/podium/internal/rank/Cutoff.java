package dev.podium.internal.rank;

import java.io.Serializable;

/**
 * How much of a ranking is kept.
 *
 * @param limit {@link Long#MAX_VALUE} for all
 */
public record Cutoff(long limit, boolean bottom, boolean withTies, int perKeys) implements Serializable {
    static final int TOTAL = 0;
    static final int TIED_OUT = 1;
}
