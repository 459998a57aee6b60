package dev.podium.hadoop;

import dev.podium.Podium;
import dev.podium.conformance.CaseConformance;

class HadoopCaseTest extends CaseConformance {
    @Override
    protected Podium podium() {
        return Podium.hadoop();
    }
}
