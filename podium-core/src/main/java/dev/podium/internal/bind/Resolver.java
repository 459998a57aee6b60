package dev.podium.internal.bind;

import static java.util.Objects.requireNonNull;

import dev.podium.error.BadQueryException;
import dev.podium.internal.layout.Asked;
import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.layout.Head;
import dev.podium.internal.layout.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the file that each name belongs to, by the first head of each feed, and notes what is asked of each. */
final class Resolver implements Columns {
    /** How far a name is looked for. Each costs more than the one before. */
    private enum Reach {
        LIKELY_HEADER,
        FIRST_ROWS,
        EVERYWHERE
    }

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

    List<Integer> scope() {
        return scope;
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

    @Nullable
    Head head(int feed) {
        return firstFile(feed) < 0 ? null : catalog.head(firstFile(feed));
    }

    @Override
    public boolean isName(String text) {
        for (int feed : scope) {
            Head head = head(feed);
            String unqualified = afterAlias(text, feed);
            if (head != null
                    && (head.mayHave(text, false) || (unqualified != null && head.mayHave(unqualified, false)))) {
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
        if (!quoted && Names.number(name) >= 0) {
            return numbered(own, name);
        }
        ColumnRef column = named(name, Reach.LIKELY_HEADER);
        if (column == null && own == input && meansWholeLine(name)) {
            return new ColumnRef(input, "line", ColumnRef.LINE);
        }
        column = column != null ? column : qualified(name);
        column = column != null ? column : unnamed(own, name);
        column = column != null ? column : named(name, Reach.FIRST_ROWS);
        column = column != null ? column : named(name, Reach.EVERYWHERE);
        if (column != null) {
            return column;
        }
        // A file with no text has every column.
        for (int feed : scope) {
            if (head(feed) == null) {
                return new ColumnRef(feed, name, 0);
            }
        }
        throw unknown(name);
    }

    private boolean meansWholeLine(String name) {
        Head head = name.equalsIgnoreCase("line") ? head(input) : null;
        return name.equalsIgnoreCase("line") && (head == null || head.width() < 2 || !head.mayHave(name, false));
    }

    private @Nullable ColumnRef named(String name, Reach reach) {
        ColumnRef found = null;
        for (int feed : scope) {
            if (!has(feed, name, reach)) {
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

    private boolean has(int feed, String name, Reach reach) {
        Head head = head(feed);
        if (head == null || reach == Reach.LIKELY_HEADER) {
            return head != null && Names.has(head.names(asked(feed).names), name);
        }
        if (head.mayHave(name, reach == Reach.EVERYWHERE)) {
            return true;
        }
        if (reach == Reach.EVERYWHERE && head.mayLackColumns()) {
            for (int file : catalog.files(feed)) {
                Head other = catalog.head(file);
                if (other != null && other.mayHave(name, true)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Takes c2 for a second column that has no name of its own, as the output does. */
    private @Nullable ColumnRef unnamed(int feed, String name) {
        int position = name.startsWith("c") ? Names.number(name.substring(1)) : -1;
        Head head = position > 0 ? head(feed) : null;
        if (head == null || head.mayHave(name, false)) {
            return null;
        }
        List<String> names = head.names(asked(feed).names);
        boolean blank = position <= names.size() && names.get(position - 1).isEmpty();
        return blank || !head.surelyHasHeader() ? new ColumnRef(feed, "", position) : null;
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
        if (found < 0 || (own != null && own.mayHave(text, false))) {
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
        int position = Names.number(digits);
        if (head != null && (position == 0 || position > head.width()) && isNumberedName(head, digits)) {
            return new ColumnRef(feed, digits, 0);
        }
        if (position == 0) {
            throw new BadQueryException("There is no column 0: columns are numbered from 1.");
        }
        return new ColumnRef(feed, "", position);
    }

    /** A small number in a first row of data is a mistaken position, and no reason to take that row for a header. */
    private static boolean isNumberedName(Head head, String digits) {
        boolean meant = Names.number(digits) >= 100 || !head.seemsHeaderless();
        for (String name : head.names(List.of())) {
            meant |= Names.number(digits) >= 10 && !name.isEmpty() && Character.isLetter(name.codePointAt(0));
        }
        return meant && head.mayHave(digits, true);
    }

    private BadQueryException unknown(String name) {
        String function = Syntax.functionName(name);
        StringBuilder message = new StringBuilder("There is no column \"" + name + "\".");
        if (TermParser.MEASURES.contains(function) || name.equals("count") || name.equals("share")) {
            message.append(" A measure needs groups (-g), and belongs in --by or --show.");
            message.append(name.equals("count") ? " To leave out small groups, give --min-count." : "");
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

    /** Returns the names that a feed's first file is likely to have, given what has been asked of it. */
    List<String> likelyNames(int feed) {
        Head head = head(feed);
        Asked sofar = asked(feed);
        boolean byNumberAlone = sofar.names.isEmpty() && sofar.widestPosition > 0;
        return head == null || (byNumberAlone && head.seemsHeaderless()) ? List.of() : head.names(sofar.names);
    }
}
