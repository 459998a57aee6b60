/**
 * The tests that every engine must pass. An engine's module extends the classes named {@code *Conformance}.
 *
 * <p>A <em>question</em> is a query with its files, drawn from a seed. The <em>reference</em> answers it row by row,
 * with strings, fractions and sorting, and shares no code with Podium.
 */
@NullMarked
package dev.podium.conformance;

import org.jspecify.annotations.NullMarked;
