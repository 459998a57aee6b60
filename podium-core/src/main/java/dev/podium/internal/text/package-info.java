/** Functions of UTF-8 text: normal form, case, words, times and patterns. Unicode's rules come from ICU. */
@NullMarked
package dev.podium.internal.text;

import org.jspecify.annotations.NullMarked;
