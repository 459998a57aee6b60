/** How tuples meet within one process: in hash partitions or sorted runs, in memory while it lasts and then on disk. */
@NullMarked
package dev.podium.internal.exchange;

import org.jspecify.annotations.NullMarked;
