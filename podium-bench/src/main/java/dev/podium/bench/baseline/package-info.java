/**
 * The two founding jobs as one would first write them for Hadoop: Text and Writable objects, a record emitted for each
 * word or row, and combiners. Podium's Hadoop engine is measured against these.
 */
@NullMarked
package dev.podium.bench.baseline;

import org.jspecify.annotations.NullMarked;
