package dev.podium.internal.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An immutable set of options: a whole query, or one of its joins. */
public final class Plan {
    public static final Plan EMPTY = new Plan(Map.of());

    private final Map<Option<?>, Object> values;

    private Plan(Map<Option<?>, Object> values) {
        this.values = values;
    }

    public <T> Plan with(Option<T> option, T value) {
        Map<Option<?>, Object> changed = new LinkedHashMap<>(values);
        changed.put(option, requireNonNull(value));
        return new Plan(changed);
    }

    public <T> Plan plus(Option<List<T>> option, List<T> more) {
        List<T> all = new ArrayList<>(get(option));
        all.addAll(more);
        return more.isEmpty() ? this : with(option, List.copyOf(all));
    }

    public Plan without(Option<?> option) {
        Map<Option<?>, Object> changed = new LinkedHashMap<>(values);
        changed.remove(option);
        return new Plan(changed);
    }

    public boolean has(Option<?> option) {
        return values.containsKey(option);
    }

    @SuppressWarnings("unchecked") // with() stores only a T under an Option<T>.
    public <T> T get(Option<T> option) {
        return (T) values.getOrDefault(option, option.fallback());
    }

    /** Returns the command line that asks for the same, quoted for a POSIX shell. */
    public String command() {
        StringBuilder line = new StringBuilder(get(Option.WORDS) ? "podium words" : "podium top");
        describe(line, false);
        return line.toString();
    }

    private void describe(StringBuilder line, boolean join) {
        for (InputSpec input : get(Option.INPUTS)) {
            line.append(' ').append(quoted(input.stream() == null ? input.name() : "-"));
        }
        for (Map.Entry<Option<?>, Object> entry : values.entrySet()) {
            String flag = entry.getKey().flag();
            if (flag.isEmpty()) {
                continue;
            }
            boolean prefixed =
                    join && !List.of("--on", "--as", "--drop-unmatched").contains(flag);
            for (Object value : entry.getValue() instanceof List<?> list ? list : List.of(entry.getValue())) {
                line.append(' ').append(prefixed ? "--join" + flag.substring(1) : flag);
                if (value instanceof Plan lookup) {
                    lookup.describe(line, true);
                } else if (value instanceof Enum<?> choice) {
                    line.append(' ').append(choice.name().toLowerCase(Locale.ROOT));
                } else if (!(value instanceof Boolean)) {
                    line.append(' ').append(quoted(value.toString()));
                }
            }
        }
    }

    private static String quoted(String word) {
        boolean plain = !word.isEmpty();
        boolean expands = false;
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            plain &= (c < 0x80 && Character.isLetterOrDigit(c)) || "_./:=@,+%-".indexOf(c) >= 0;
            expands |= "\"$`\\!".indexOf(c) >= 0;
        }
        if (word.contains("'") && !expands) {
            return '"' + word + '"';
        }
        return plain ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
