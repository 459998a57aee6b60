/**
 * Counting and measuring by key. A group's <em>state</em> is a few longs that can be merged in any order and written as
 * bytes. Rows are first grouped by <em>raw</em> key, so that joins and key functions run once for each of those.
 */
@NullMarked
package dev.podium.internal.aggregate;

import org.jspecify.annotations.NullMarked;
