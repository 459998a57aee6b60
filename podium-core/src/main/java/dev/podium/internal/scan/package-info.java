/**
 * From bytes to cells. A <em>block</em> is a run of whole lines in memory. A <em>scanner</em> finds the records in it,
 * and notes in a <em>batch</em> where the wanted cells lie, without copying them.
 */
@NullMarked
package dev.podium.internal.scan;

import org.jspecify.annotations.NullMarked;
