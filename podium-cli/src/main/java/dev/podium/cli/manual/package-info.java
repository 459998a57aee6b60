/** Help, the man page and shell completions, all written from the definitions of commands and options. */
@NullMarked
package dev.podium.cli.manual;

import org.jspecify.annotations.NullMarked;
