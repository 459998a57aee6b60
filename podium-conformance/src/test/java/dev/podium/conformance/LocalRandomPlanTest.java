package dev.podium.conformance;

import dev.podium.Podium;

class LocalRandomPlanTest extends RandomPlanConformance {
    @Override
    protected Podium podium() {
        return Podium.local();
    }

    @Override
    protected int plans() {
        return 200;
    }
}
