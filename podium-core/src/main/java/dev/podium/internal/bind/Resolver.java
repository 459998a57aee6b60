package dev.podium.internal.bind;

import static java.util.Objects.requireNonNull;

import dev.podium.error.BadQueryException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.layout.Asked;
import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.layout.Head;
import dev.podium.internal.layout.Names;
import dev.podium.internal.number.Ordered;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the file that each name belongs to, by the first head of each feed, and notes what is asked of each. */
final class Resolver implements Columns {
    private final Catalog catalog;
    private final int input;
    private final List<Asked> asked;

    /** The feeds that names are looked for in. The first wins, and is the one that bare numbers refer to. */
    private final List<Integer> scope;

    private final Map<Integer, Integer> firstFiles;

    Resolver(Catalog catalog) {
        this(catalog, new ArrayList<>(), new ArrayList<>(), new HashMap<>());
        scope.add(input);
        for (int feed = 0; feed <= input; feed++) {
            asked.add(new Asked());
            if (feed < input) {
                scope.add(feed);
            }
        }
    }

    private Resolver(Catalog catalog, List<Asked> asked, List<Integer> scope, Map<Integer, Integer> firstFiles) {
        this.catalog = catalog;
        this.input = catalog.inputFeed();
        this.asked = asked;
        this.scope = scope;
        this.firstFiles = firstFiles;
    }

    /** Returns the resolver for the left key of a join: the INPUT and the lookups before it. */
    Resolver before(int join) {
        return new Resolver(catalog, asked, scope.subList(0, join + 1), firstFiles);
    }

    Resolver within(int feed) {
        return new Resolver(catalog, asked, List.of(feed), firstFiles);
    }

    Asked asked(int feed) {
        return asked.get(feed);
    }

    int firstFile(int feed) {
        if (!firstFiles.containsKey(feed)) {
            firstFiles.put(feed, catalog.firstWithText(feed));
        }
        return requireNonNull(firstFiles.get(feed));
    }

    private @Nullable Head head(int feed) {
        return firstFile(feed) < 0 ? null : catalog.head(firstFile(feed));
    }

    @Override
    public boolean isName(String text) {
        for (int feed : scope) {
            Head head = head(feed);
            String unqualified = afterAlias(text, feed);
            if (head != null && (head.mayHave(text) || (unqualified != null && head.mayHave(unqualified)))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public ColumnRef resolve(String text) {
        ColumnRef column = find(text);
        asked(column.feed()).add(column);
        return column;
    }

    private ColumnRef find(String text) {
        boolean quoted = Syntax.isQuoted(text, '"') || (Syntax.isQuoted(text, '\'') && !isName(text));
        String name = quoted ? Syntax.unquote(text) : text;
        int own = scope.get(0);
        if (!quoted && position(name) >= 0) {
            return numbered(own, name);
        }
        Head ownHead = head(own);
        if (own == input && name.equalsIgnoreCase("line") && (ownHead == null || !ownHead.mayHave(name))) {
            ColumnRef lookedUp = named(name, true);
            return lookedUp != null ? lookedUp : new ColumnRef(input, "line", ColumnRef.LINE);
        }
        ColumnRef column = named(name, true);
        column = column != null ? column : qualified(name);
        column = column != null ? column : named(name, false);
        if (column != null) {
            return column;
        }
        if (name.startsWith("c") && position(name.substring(1)) > 0) {
            return new ColumnRef(own, "", position(name.substring(1)));
        }
        // A file with no text has every column.
        for (int feed : scope) {
            if (head(feed) == null) {
                return new ColumnRef(feed, name, 0);
            }
        }
        throw unknown(name);
    }

    private @Nullable ColumnRef named(String name, boolean inLikelyHeader) {
        ColumnRef found = null;
        for (int feed : scope) {
            Head head = head(feed);
            if (head == null || !(inLikelyHeader ? Names.has(head.names(List.of()), name) : head.mayHave(name))) {
                continue;
            }
            if (found != null) {
                throw new BadQueryException("Two lookups have a column \"" + name + "\". Write "
                        + catalog.alias(found.feed()) + "." + name + " or " + catalog.alias(feed) + "." + name + ".");
            }
            found = new ColumnRef(feed, name, 0);
            if (feed == scope.get(0)) {
                break;
            }
        }
        return found;
    }

    private @Nullable ColumnRef qualified(String text) {
        int found = -1;
        for (int feed : scope) {
            if (afterAlias(text, feed) != null) {
                if (found >= 0 && found != input) {
                    throw new BadQueryException(
                            "Two lookups are called " + catalog.alias(feed) + ". Name one with --as.");
                }
                found = feed;
            }
        }
        Head own = head(scope.get(0));
        if (found < 0 || (own != null && own.mayHave(text))) {
            return null;
        }
        return within(found).find(requireNonNull(afterAlias(text, found)));
    }

    private @Nullable String afterAlias(String text, int feed) {
        String alias = catalog.alias(feed);
        for (String prefix : List.of(alias + ".", '"' + alias + "\".")) {
            if (text.length() > prefix.length() && text.regionMatches(true, 0, prefix, 0, prefix.length())) {
                return text.substring(prefix.length());
            }
        }
        return null;
    }

    private ColumnRef numbered(int feed, String digits) {
        Head head = head(feed);
        int position = position(digits);
        // A small number is far more often a value in the data than a year in a header further down.
        if (head != null && position > head.width() && position >= 100 && head.mayHave(digits)) {
            return new ColumnRef(feed, digits, 0);
        }
        if (head != null && (position == 0 || position > head.width()) && isInTextHeader(head, digits)) {
            return new ColumnRef(feed, digits, 0);
        }
        if (position == 0) {
            throw new BadQueryException("There is no column 0: columns are numbered from 1.");
        }
        return new ColumnRef(feed, "", position);
    }

    private static boolean isInTextHeader(Head head, String digits) {
        List<String> names = head.names(List.of());
        return names.contains(digits)
                && names.stream().anyMatch(name -> name.chars().anyMatch(Character::isLetter));
    }

    /** Returns the number that a text of digits stands for, or -1. */
    private static int position(String text) {
        long value = text.isEmpty() ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            char c = text.charAt(i);
            value = c < '0' || c > '9' ? -1 : Math.min(Integer.MAX_VALUE, value * 10 + (c - '0'));
        }
        return (int) value;
    }

    private BadQueryException unknown(String name) {
        String function = Syntax.functionName(name);
        StringBuilder message = new StringBuilder("There is no column \"" + name + "\".");
        if (TermParser.MEASURES.contains(function)) {
            message.append(" A measure needs groups (-g), and belongs in --by or --show.");
        } else if (!function.isEmpty()) {
            message.append(" The key functions are ").append(Names.list(TermParser.FUNCTIONS));
            message.append("; the measures are count, share, ")
                    .append(Names.list(TermParser.MEASURES))
                    .append('.');
        }
        for (int feed : scope) {
            message.append(' ').append(requireNonNull(head(feed)).describeColumns());
        }
        return new BadQueryException(message.toString());
    }

    /** Returns the left and right column of a join with no {@code --on}: the one name that both sides share. */
    List<ColumnRef> sharedColumn(int join) {
        Head lookup = head(join);
        if (lookup == null || head(input) == null) {
            return List.of(new ColumnRef(input, "", ColumnRef.LINE), new ColumnRef(join, "", ColumnRef.LINE));
        }
        for (int feed : before(join).scope) {
            Head head = head(feed);
            List<String> shared = new ArrayList<>();
            for (String name : head == null ? List.<String>of() : head.names(asked(feed).names)) {
                if (!name.isEmpty()
                        && !Ordered.isPlainNumber(ByteBuf.of(name).bytes, 0, name.length())
                        && Names.has(lookup.names(asked(join).names), name)) {
                    shared.add(name);
                }
            }
            if (shared.size() > 1) {
                throw new BadQueryException(catalog.label(feed) + " and " + catalog.label(join)
                        + " share several columns: " + Names.list(shared) + ". Pick the key with --on.");
            }
            if (shared.size() == 1) {
                List<ColumnRef> sides =
                        List.of(new ColumnRef(feed, shared.get(0), 0), new ColumnRef(join, shared.get(0), 0));
                asked(feed).add(sides.get(0));
                asked(join).add(sides.get(1));
                return sides;
            }
        }
        throw new BadQueryException(catalog.label(input) + " and " + catalog.label(join) + " share no column name."
                + " Give the key with --on LEFT=RIGHT. "
                + requireNonNull(head(input)).describeColumns() + " " + lookup.describeColumns());
    }
}
