package dev.podium.internal.bind;

import dev.podium.internal.layout.ColumnRef;

/** Gives names a meaning. */
interface Columns {
    /** Returns whether a whole text, odd characters and all, is the name of a column. */
    boolean isName(String text);

    ColumnRef resolve(String text);
}
