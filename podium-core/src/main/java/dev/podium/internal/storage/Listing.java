package dev.podium.internal.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers the files of one input, each name once and in order. */
final class Listing {
    private final Map<Entry, Source> files = new TreeMap<>();

    /** Adds a file or pipe, or all files below a folder. */
    void add(Entry entry) {
        BasicFileAttributes attributes = entry.attributes();
        if (attributes.isDirectory()) {
            walk(entry, files);
        } else {
            files.put(entry, entry.source(attributes));
        }
    }

    List<Source> sources() {
        return new ArrayList<>(files.values());
    }

    /** Returns a folder and all folders below it. */
    static List<Entry> folders(Entry root) {
        return walk(root, null);
    }

    /**
     * Enters each folder once, however many links lead to it, which also ends loops. Links wait until last, so that a
     * folder goes by its own name where it can. Pipes and sockets hold no stored text, and are passed over.
     */
    private static List<Entry> walk(Entry root, @Nullable Map<Entry, Source> files) {
        List<Entry> folders = new ArrayList<>();
        Set<Path> entered = new HashSet<>();
        Deque<Entry> waiting = new ArrayDeque<>();
        waiting.add(root);
        while (!waiting.isEmpty()) {
            Entry folder = waiting.removeFirst();
            if (!entered.add(folder.realPath())) {
                continue;
            }
            folders.add(folder);
            for (Entry child : folder.children(false)) {
                BasicFileAttributes attributes = child.attributes();
                if (attributes.isDirectory() && Files.isSymbolicLink(child.path())) {
                    waiting.addLast(child);
                } else if (attributes.isDirectory()) {
                    waiting.addFirst(child);
                } else if (files != null && attributes.isRegularFile()) {
                    files.put(child, child.source(attributes));
                }
            }
        }
        return folders;
    }
}
