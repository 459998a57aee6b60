/** What a file's head tells: its format, separator, header and decimal marks. The same head always tells the same. */
@NullMarked
package dev.podium.internal.layout;

import org.jspecify.annotations.NullMarked;
