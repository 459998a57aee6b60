package dev.podium.internal.scan;

import org.jspecify.annotations.Nullable;

/** A place in a JSON object that is of interest. {@link JsonParser} asks it which places inside it are, too. */
abstract class JsonPlace extends JsonValue {
    final @Nullable JsonPlace parent;

    /** When the value that was last seen here began, on a clock that only goes forward. */
    long seen;

    JsonPlace(@Nullable JsonPlace parent) {
        this.parent = parent;
    }

    /** Returns the place of the member with this unescaped key, or null to pass over it. */
    abstract @Nullable JsonPlace member(byte[] b, int keyFrom, int keyTo);

    /** Returns the place of an array's element, or null to pass over it. */
    abstract @Nullable JsonPlace element(int index);
}
