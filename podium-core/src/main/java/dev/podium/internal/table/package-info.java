/** The hash table behind groups, heaps and memos, and the form of composite keys. */
@NullMarked
package dev.podium.internal.table;

import org.jspecify.annotations.NullMarked;
