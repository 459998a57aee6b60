/**
 * The order and the cut. Each task keeps its own best candidates, and their tuples are sorted as plain bytes.
 *
 * <pre>
 *             group        order               value
 * total       --per keys                       0, rows in the group        for share
 * candidate   --per keys   score, tie-break    score length + 1, cells
 * tied out    --per keys   score, FF           1, how many                 for the note on ties
 * </pre>
 */
@NullMarked
package dev.podium.internal.rank;

import org.jspecify.annotations.NullMarked;
