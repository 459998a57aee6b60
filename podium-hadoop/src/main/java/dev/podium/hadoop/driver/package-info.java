/** The client's side: it plans splits, submits each job when the one before has succeeded, and cleans up. */
@NullMarked
package dev.podium.hadoop.driver;

import org.jspecify.annotations.NullMarked;
