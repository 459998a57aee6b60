package dev.podium.internal.storage;

import java.nio.file.Path;

/** Recognises paths that stand for an open file of this process, and so mean something else to any other. */
final class Descriptors {
    static final int NONE = -1;
    static final int STDIN = 0;
    static final int STDOUT = 1;
    static final int STDERR = 2;
    static final int OTHER = 3;

    private Descriptors() {}

    static int of(Path absolute) {
        String path = absolute.normalize().toString();
        return switch (path) {
            case "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0" -> STDIN;
            case "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1" -> STDOUT;
            case "/dev/stderr", "/dev/fd/2", "/proc/self/fd/2" -> STDERR;
            default -> path.startsWith("/dev/fd/") || path.startsWith("/proc/self/fd/") ? OTHER : NONE;
        };
    }
}
