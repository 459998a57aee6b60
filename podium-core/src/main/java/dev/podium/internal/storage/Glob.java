package dev.podium.internal.storage;

import dev.podium.error.RunFailedException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Expands a glob one path segment at a time, so that only folders that can hold a match are listed. A wildcard passes
 * over hidden names unless its segment starts with their dot or underscore.
 */
final class Glob {
    private Glob() {}

    static boolean hasWildcard(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("*?[{".indexOf(text.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    static void expand(Path directory, String glob, Listing listing) {
        try {
            for (String plain : withoutBraces(glob.replace(File.separatorChar, '/'))) {
                for (Entry match : matches(directory, plain)) {
                    listing.add(match);
                }
            }
        } catch (PatternSyntaxException e) {
            throw new RunFailedException(
                    "Cannot read " + glob + ": no such file or folder, and not a valid glob (" + e.getDescription()
                            + ").",
                    e);
        }
    }

    /** Spells out alternatives, innermost first, since they may nest and may hold slashes. */
    private static List<String> withoutBraces(String glob) {
        int open = -1;
        for (int i = 0; i < glob.length(); i++) {
            char c = glob.charAt(i);
            if (c == '\\') {
                i++;
            } else if (c == '{') {
                open = i;
            } else if (c == '}' && open >= 0 && glob.lastIndexOf(',', i) > open) {
                List<String> globs = new ArrayList<>();
                for (String choice : glob.substring(open + 1, i).split(",", -1)) {
                    globs.addAll(withoutBraces(glob.substring(0, open) + choice + glob.substring(i + 1)));
                }
                return globs;
            } else if (c == '}') {
                open = -1;
            }
        }
        return glob.isEmpty() ? List.of() : List.of(glob);
    }

    private static List<Entry> matches(Path directory, String glob) {
        String root = glob.startsWith("/") ? "/" : "";
        List<Entry> found = List.of(new Entry(root, directory.resolve(root)));
        // A folder already stands for all that is below it.
        String rest = glob.equals("**/*") || glob.endsWith("/**/*") ? glob.substring(0, glob.length() - 2) : glob;
        String[] segments = rest.substring(root.length()).split("/", -1);
        for (int i = 0; i < segments.length; i++) {
            String segment = segments[i];
            found = onlyFolders(found);
            if (segment.isEmpty() || (segment.equals("**") && i == segments.length - 1)) {
                continue;
            }
            if (segment.startsWith("**")) {
                found = withSubfolders(found);
            }
            if (!segment.equals("**")) {
                found = children(found, segment);
            }
        }
        return found;
    }

    private static List<Entry> onlyFolders(List<Entry> entries) {
        List<Entry> folders = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.attributes().isDirectory()) {
                folders.add(entry);
            }
        }
        return folders;
    }

    private static List<Entry> withSubfolders(List<Entry> folders) {
        List<Entry> all = new ArrayList<>();
        for (Entry folder : folders) {
            all.addAll(Listing.folders(folder));
        }
        return all;
    }

    private static List<Entry> children(List<Entry> folders, String segment) {
        List<Entry> found = new ArrayList<>();
        for (Entry folder : folders) {
            Entry literal = literal(folder, segment);
            if (literal != null) {
                found.add(literal);
            } else if (hasWildcard(segment) || segment.contains("\\")) {
                PathMatcher matcher =
                        folder.path().getFileSystem().getPathMatcher("glob:" + segment.replace("[^", "[!"));
                for (Entry child : folder.children(Entry.isHidden(segment))) {
                    if (matcher.matches(child.path().getFileName())) {
                        found.add(child);
                    }
                }
            }
        }
        return found;
    }

    /** Returns the entry with exactly this name, which wins over the segment's meaning as a pattern. */
    private static @Nullable Entry literal(Entry folder, String segment) {
        try {
            Entry child = folder.child(folder.path().getFileSystem().getPath(segment));
            // In a folder that cannot be searched it may exist, and reading it will say what is wrong.
            boolean possible =
                    hasWildcard(segment) ? child.exists() : !Files.notExists(child.path(), LinkOption.NOFOLLOW_LINKS);
            return possible ? child : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }
}
