/** Seeded generators of the benchmark's inputs. The same seed and size give the same bytes on every machine. */
@NullMarked
package dev.podium.bench.data;

import org.jspecify.annotations.NullMarked;
