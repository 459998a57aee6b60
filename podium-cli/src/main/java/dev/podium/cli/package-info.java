/** The {@code podium} command, built on the public Java API. */
@NullMarked
package dev.podium.cli;

import org.jspecify.annotations.NullMarked;
