package dev.podium.internal.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The wanted paths, as a tree of keys. A key may hold dots, so {@code a.b} ends in two places: under the key
 * {@code a.b}, and under {@code a} and then {@code b}. The ways double with each dot, so a branch only grows once the
 * data goes into it.
 */
final class JsonPaths {
    private final List<@Nullable String> paths;
    private final Step root = new Step(null, "", "");

    /** For each path, the places where it ends. */
    private final Step[][] endings;

    JsonPaths(List<@Nullable String> paths) {
        this.paths = new ArrayList<>(paths);
        endings = new Step[paths.size()][0];
    }

    JsonPlace root() {
        return root;
    }

    /** Returns the last place where the line that was just parsed has a value for a path, or null. */
    @Nullable
    JsonPlace find(int path) {
        Step last = null;
        for (Step step : endings[path]) {
            if (step.isCurrent() && (last == null || step.seen > last.seen)) {
                last = step;
            }
        }
        return last;
    }

    private final class Step extends JsonPlace {
        /** What the paths that go through here start with. */
        private final String prefix;

        private final byte[] key;
        private final long keyStart;

        /** The array index that the key spells, or -1. */
        private final int index;

        private Step @Nullable [] children;

        /** A bit for the length of each child's key, modulo 64. */
        private long keyLengths;

        Step(@Nullable Step parent, String prefix, String key) {
            super(parent);
            this.prefix = prefix;
            this.key = key.getBytes(UTF_8);
            keyStart = Swar.word(ByteBuf.of(key).bytes, 0);
            index = indexOf(key);
        }

        @Override
        @Nullable
        JsonPlace member(byte[] b, int keyFrom, int keyTo) {
            Step[] steps = children != null ? children : grow();
            int length = keyTo - keyFrom;
            if ((keyLengths >>> length & 1) == 0) {
                return null;
            }
            long start = Swar.prefix(Swar.word(b, keyFrom), Math.min(length, 8));
            for (Step step : steps) {
                if (step.keyStart == start
                        && step.key.length == length
                        && (length <= 8 || Arrays.equals(step.key, 0, length, b, keyFrom, keyTo))) {
                    return step;
                }
            }
            return null;
        }

        @Override
        @Nullable
        JsonPlace element(int index) {
            for (Step step : children != null ? children : grow()) {
                if (step.index == index) {
                    return step;
                }
            }
            return null;
        }

        /** A value is out of date once a new line, or a duplicate of a key above it, has begun. */
        boolean isCurrent() {
            for (JsonPlace step = this; step.parent != null; step = step.parent) {
                if (step.seen <= step.parent.seen) {
                    return false;
                }
            }
            return true;
        }

        private Step[] grow() {
            Set<String> keys = new LinkedHashSet<>();
            for (String path : paths) {
                if (path != null && path.startsWith(prefix)) {
                    String rest = path.substring(prefix.length());
                    keys.add(rest);
                    for (int dot = rest.indexOf('.'); dot >= 0; dot = rest.indexOf('.', dot + 1)) {
                        keys.add(rest.substring(0, dot));
                    }
                }
            }
            List<Step> steps = new ArrayList<>();
            for (String childKey : keys) {
                steps.add(newChild(childKey));
            }
            children = steps.toArray(new Step[0]);
            return children;
        }

        private Step newChild(String childKey) {
            String path = prefix + childKey;
            Step child = new Step(this, path + '.', childKey);
            keyLengths |= 1L << child.key.length;
            for (int i = 0; i < endings.length; i++) {
                if (path.equals(paths.get(i))) {
                    endings[i] = Arrays.copyOf(endings[i], endings[i].length + 1);
                    endings[i][endings[i].length - 1] = child;
                }
            }
            return child;
        }
    }

    private static int indexOf(String key) {
        boolean plain = !key.isEmpty() && key.length() <= 9 && (key.length() == 1 || key.charAt(0) != '0');
        for (int i = 0; plain && i < key.length(); i++) {
            plain = key.charAt(i) >= '0' && key.charAt(i) <= '9';
        }
        return plain ? Integer.parseInt(key) : -1;
    }
}
