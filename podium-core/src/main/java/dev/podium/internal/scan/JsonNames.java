package dev.podium.internal.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the paths in JSON lines: all at the top level, and nested ones up to a bound. */
final class JsonNames {
    private static final int MAX_ELEMENTS = 100;
    private static final int MAX_NESTED_CHARS = 1 << 18;

    private final Set<String> names = new LinkedHashSet<>();
    private int nestedCharsLeft;

    JsonNames(boolean nested) {
        nestedCharsLeft = nested ? MAX_NESTED_CHARS : 0;
    }

    JsonPlace root() {
        return new Named(null, "");
    }

    List<String> found() {
        return List.copyOf(names);
    }

    private final class Named extends JsonPlace {
        private final String prefix;

        Named(@Nullable Named parent, String prefix) {
            super(parent);
            this.prefix = prefix;
        }

        @Override
        @Nullable
        JsonPlace member(byte[] b, int keyFrom, int keyTo) {
            return child(new String(b, keyFrom, keyTo - keyFrom, UTF_8));
        }

        @Override
        @Nullable
        JsonPlace element(int index) {
            return index < MAX_ELEMENTS ? child(Integer.toString(index)) : null;
        }

        private @Nullable JsonPlace child(String key) {
            boolean nested = parent != null;
            if (nested && nestedCharsLeft <= 0) {
                return null;
            }
            String path = prefix + key;
            if (names.add(path) && nested) {
                nestedCharsLeft -= path.length();
            }
            return nestedCharsLeft > 0 ? new Named(this, path + '.') : null;
        }
    }
}
