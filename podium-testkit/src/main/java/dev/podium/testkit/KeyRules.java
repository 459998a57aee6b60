package dev.podium.testkit;

import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** Finds a job's comparators: the one given to the driver, or else the one in the settings, or else the key's own. */
@SuppressWarnings("unchecked") // JobConf returns raw comparators.
record KeyRules<K>(
        Tasks tasks,
        @Nullable RawComparator<K> givenOrder,
        @Nullable RawComparator<K> givenGrouping) {
    RawComparator<K> order() {
        return givenOrder != null ? tasks.configured(givenOrder) : tasks.job.getOutputKeyComparator();
    }

    RawComparator<K> grouping() {
        if (givenGrouping != null) {
            return tasks.configured(givenGrouping);
        }
        return isSet(MRJobConfig.GROUP_COMPARATOR_CLASS) ? tasks.job.getOutputValueGroupingComparator() : order();
    }

    RawComparator<K> combinerGrouping() {
        return isSet(MRJobConfig.COMBINER_GROUP_COMPARATOR_CLASS)
                ? tasks.job.getCombinerKeyGroupingComparator()
                : order();
    }

    private boolean isSet(String setting) {
        return tasks.job.get(setting) != null;
    }
}
