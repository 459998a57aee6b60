/** Hadoop's file systems as Podium's inputs, outputs and scratch space. */
@NullMarked
package dev.podium.hadoop.fs;

import org.jspecify.annotations.NullMarked;
