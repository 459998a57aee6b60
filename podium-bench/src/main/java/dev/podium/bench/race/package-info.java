/** Runs processes in turn, measures them, and checks their answers against each other. */
@NullMarked
package dev.podium.bench.race;

import org.jspecify.annotations.NullMarked;
