/** Runs tasks in dependency order: the steps of a pipeline, and the jobs of a Hadoop chain. */
@NullMarked
package dev.podium.internal.chain;

import org.jspecify.annotations.NullMarked;
