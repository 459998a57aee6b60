/** Reusable byte buffers, and ways to look at eight bytes at a time. */
@NullMarked
package dev.podium.internal.bytes;

import org.jspecify.annotations.NullMarked;
