/** {@code podium run}: reads a pipeline file, checks all of it, and runs its steps in dependency order. */
@NullMarked
package dev.podium.cli.pipeline;

import org.jspecify.annotations.NullMarked;
