package dev.podium.hadoop;

import dev.podium.Podium;
import dev.podium.conformance.RandomPlanConformance;

class HadoopRandomPlanTest extends RandomPlanConformance {
    @Override
    protected Podium podium() {
        return Podium.hadoop();
    }

    @Override
    protected int plans() {
        return 20;
    }

    /** Each split is a map task. */
    @Override
    protected int mostSplits() {
        return 8;
    }
}
