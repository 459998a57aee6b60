/**
 * Joins. A lookup that fits in memory is a hash table, probed for each row or, later, for each distinct key. Any other
 * is shuffled together with the rows, and sorts before them.
 *
 * <pre>
 *              group     order         value
 * lookup row   key FF    0, position   the cells in use
 * input row    key FF    1             position, the cells in use
 * </pre>
 */
@NullMarked
package dev.podium.internal.join;

import org.jspecify.annotations.NullMarked;
