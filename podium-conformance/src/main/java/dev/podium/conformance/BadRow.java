package dev.podium.conformance;

/** The reference has met a row that it cannot read. */
final class BadRow extends RuntimeException {}
