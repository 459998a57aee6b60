package dev.podium.bench.race;

/** A process failed, or gave another answer than Podium. */
public final class RaceException extends Exception {
    RaceException(String message) {
        super(message);
    }
}
