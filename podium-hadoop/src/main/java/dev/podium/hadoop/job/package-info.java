/**
 * One stage as a MapReduce job. Every job has the same mapper, reducer and key; the kernel's operators do the work.
 *
 * <pre>
 *                  map output key            value
 * sorting stage    the tuple's group, order  the tuple's value     Hadoop's secondary sort orders the tuples
 * combining stage  a partition's number      a page of tuples      the reducer merges them in a hash table
 * </pre>
 *
 * Reducers write pages of tuples to sequence files, and each task commits its tally beside them.
 */
@NullMarked
package dev.podium.hadoop.job;

import org.jspecify.annotations.NullMarked;
