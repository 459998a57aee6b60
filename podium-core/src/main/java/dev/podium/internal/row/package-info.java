/** What is done to rows before they are counted or ranked: checks, key functions, filters and reading numbers. */
@NullMarked
package dev.podium.internal.row;

import org.jspecify.annotations.NullMarked;
