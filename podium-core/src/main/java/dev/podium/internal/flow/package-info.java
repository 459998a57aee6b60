/** A plan as a chain of stages, which any engine can run. The engine decides only who reads what and how tuples meet. */
@NullMarked
package dev.podium.internal.flow;

import org.jspecify.annotations.NullMarked;
