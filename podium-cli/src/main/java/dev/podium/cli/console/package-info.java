/** The process's standard streams, and how messages and progress appear on them. */
@NullMarked
package dev.podium.cli.console;

import org.jspecify.annotations.NullMarked;
