/**
 * From files to blocks. A file is cut into <em>ranges</em> that tasks read on their own. Where a range starts and ends
 * is a guess, since a line end may lie inside a quoted cell. The first range starts at a true record; if it also ends
 * outside quotes, so does the second start, and so on. A range that ends inside quotes is a fault like any other, and
 * if that is the first fault, the run is made again from true boundaries.
 */
@NullMarked
package dev.podium.internal.read;

import org.jspecify.annotations.NullMarked;
