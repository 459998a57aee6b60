/**
 * Runs Hadoop mappers and reducers inside a unit test, on Hadoop's own context classes. Start with {@link
 * dev.podium.testkit.MapDriver}, {@link dev.podium.testkit.ReduceDriver} or {@link dev.podium.testkit.MapReduceDriver}.
 */
@NullMarked
package dev.podium.testkit;

import org.jspecify.annotations.NullMarked;
