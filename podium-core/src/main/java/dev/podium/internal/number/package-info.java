/** Exact decimals: how they are read, printed, and written as bytes that sort by value. */
@NullMarked
package dev.podium.internal.number;

import org.jspecify.annotations.NullMarked;
