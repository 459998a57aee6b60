/** A <em>task</em> is one thread's or one Hadoop task's part of a stage: what it may use, and what it reports. */
@NullMarked
package dev.podium.internal.task;

import org.jspecify.annotations.NullMarked;
