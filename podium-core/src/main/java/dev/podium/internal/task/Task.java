package dev.podium.internal.task;

import dev.podium.internal.bytes.KeyHash;
import dev.podium.internal.scan.Faults;

/** What the kernel's operators get from the engine that runs them. */
public final class Task implements Faults {
    public final Tally tally = new Tally();

    /** The merged tallies of the stages that have ended. */
    public final Tally earlier;

    /** The bytes that each of the task's tables and buffers may hold. At most four are full at one time. */
    public final long share;

    /** The same in every task of a run. */
    public final KeyHash hash;

    public final Halt halt;
    public final SharedFloors floors;
    private final boolean skipBadRows;

    public Task(long memory, KeyHash hash, boolean skipBadRows, Tally earlier, Halt halt, SharedFloors floors) {
        this.floors = floors;
        this.share = memory / 4;
        this.hash = hash;
        this.skipBadRows = skipBadRows;
        this.earlier = earlier;
        this.halt = halt;
    }

    @Override
    public void report(int file, long offset, Severity severity, String problem) {
        report(new Fault(new Position(file, offset), severity, problem, true, null));
    }

    public void report(Fault fault) {
        if (skipBadRows && fault.severity() == Severity.ROW) {
            tally.skip(fault);
        } else {
            tally.stopAt(fault);
            halt.stopAt(fault.position());
        }
    }
}
