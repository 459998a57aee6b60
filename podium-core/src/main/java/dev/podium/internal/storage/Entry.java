package dev.podium.internal.storage;

import dev.podium.error.RunFailedException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A place in the local file system, with the name that the user knows it by. Entries sort by code point of the name. */
record Entry(String name, Path path) implements Comparable<Entry> {
    static boolean isHidden(String fileName) {
        return fileName.startsWith(".") || fileName.startsWith("_");
    }

    Entry child(Path relative) {
        String prefix = name.isEmpty() || name.endsWith("/") ? name : name + "/";
        return new Entry(prefix + relative, path.resolve(relative));
    }

    /** Returns what this folder holds, in order. */
    List<Entry> children(boolean withHidden) {
        List<Entry> children = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(path)) {
            for (Path child : paths) {
                Path fileName = child.getFileName();
                if (withHidden || !isHidden(fileName.toString())) {
                    children.add(child(fileName));
                }
            }
        } catch (DirectoryIteratorException e) {
            throw Failures.reading(shownName(), Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw Failures.reading(shownName(), e);
        }
        children.sort(null);
        return children;
    }

    /** Describes what it is, or what it links to. */
    BasicFileAttributes attributes() {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException e) {
            if (e instanceof NoSuchFileException && Files.isSymbolicLink(path)) {
                throw new RunFailedException(
                        "Cannot read " + name + ": it is a link to something that does not exist.", e);
            }
            throw Failures.reading(shownName(), e);
        }
    }

    Path realPath() {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw Failures.reading(shownName(), e);
        }
    }

    /** Says whether anything has this name, be it only a broken link. */
    boolean exists() {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    Source source(BasicFileAttributes attributes) {
        int descriptor = Descriptors.of(path);
        if (descriptor == Descriptors.STDIN) {
            // Opening it by name would fail for a socket, and rewind a file.
            return OneShotSource.ofStream(name, new FileInputStream(FileDescriptor.in));
        }
        return descriptor == Descriptors.NONE && attributes.isRegularFile() && hasSize(attributes.size())
                ? new FileSource(name, path, attributes.size())
                : OneShotSource.ofPath(name, path);
    }

    /** Files that the kernel makes up as they are read claim to hold nothing (/proc) or one page (/sys). */
    private boolean hasSize(long claimed) {
        if (claimed > 0) {
            return !path.startsWith("/sys");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return in.read() < 0;
        } catch (IOException e) {
            throw Failures.reading(name, e);
        }
    }

    private String shownName() {
        return name.isEmpty() ? "." : name;
    }

    @Override
    public int compareTo(Entry other) {
        int shared = Math.min(name.length(), other.name.length());
        for (int i = 0; i < shared; i++) {
            if (name.charAt(i) != other.name.charAt(i)) {
                return name.codePointAt(i) - other.name.codePointAt(i);
            }
        }
        int byLength = name.length() - other.name.length();
        // Two names that are not valid text can look alike.
        return byLength != 0 ? byLength : path.compareTo(other.path);
    }
}
