/** The output formats. */
@NullMarked
package dev.podium.internal.write;

import org.jspecify.annotations.NullMarked;
