/**
 * What stages pass to each other. A <em>tuple</em> is a key and a value in bytes. The start of its key is its
 * <em>group</em>: an engine brings the tuples of one group together.
 */
@NullMarked
package dev.podium.internal.tuple;

import org.jspecify.annotations.NullMarked;
