/** The commands and options, defined once as data, and what a command line made of them asks for. */
@NullMarked
package dev.podium.cli.options;

import org.jspecify.annotations.NullMarked;
