/** The small value types and callbacks of the Java API. */
@NullMarked
package dev.podium.model;

import org.jspecify.annotations.NullMarked;
