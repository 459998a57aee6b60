package dev.podium.conformance;

import dev.podium.Podium;

class LocalCaseTest extends CaseConformance {
    @Override
    protected Podium podium() {
        return Podium.local();
    }
}
