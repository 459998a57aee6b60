package dev.podium.internal.chain;

import java.util.List;

/**
 * A piece of work, which runs on a thread of its own. It fails by throwing, and should end soon once interrupted.
 *
 * @param needs the names of the tasks that must succeed first
 */
public record Task(String name, List<String> needs, Runnable work) {
    public Task {
        needs = List.copyOf(needs);
    }
}
