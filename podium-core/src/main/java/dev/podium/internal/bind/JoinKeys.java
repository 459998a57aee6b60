package dev.podium.internal.bind;

import dev.podium.error.BadQueryException;
import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.layout.ColumnRef;
import dev.podium.internal.layout.Head;
import dev.podium.internal.layout.Names;
import dev.podium.internal.number.Ordered;
import dev.podium.internal.plan.Option;
import dev.podium.internal.plan.Plan;
import java.util.ArrayList;
import java.util.List;

/** The keys of a join: the left one of the rows, and the right one of the lookup. */
record JoinKeys(Key left, Key right, boolean dropUnmatched) {
    static JoinKeys of(Plan plan, int join, Catalog catalog, Resolver resolver) {
        Plan options = plan.get(Option.JOINS).get(join);
        boolean drop = options.get(Option.DROP_UNMATCHED);
        if (!options.has(Option.ON)) {
            return shared(join, catalog, resolver, drop);
        }
        String on = options.get(Option.ON);
        int equals = on.indexOf('=') < 0 || resolver.isName(on) ? -1 : Syntax.find(on, 0, "=");
        Key left = new TermParser(plan, resolver.before(join)).key(equals < 0 ? on : on.substring(0, equals));
        Key right = new TermParser(plan, resolver.within(join)).key(on.substring(equals + 1));
        return new JoinKeys(TermParser.single(left, "in --on"), TermParser.single(right, "in --on"), drop);
    }

    /** Joins on the one name that the lookup shares with the INPUT or, failing that, with an earlier lookup. */
    private static JoinKeys shared(int join, Catalog catalog, Resolver resolver, boolean drop) {
        int input = catalog.inputFeed();
        Head rows = resolver.head(input);
        Head lookup = resolver.head(join);
        if (rows == null || lookup == null) {
            return new JoinKeys(wholeLine(input), wholeLine(join), drop);
        }
        for (int feed : resolver.before(join).scope()) {
            List<String> shared = sharedNames(resolver.likelyNames(feed), resolver.likelyNames(join));
            if (shared.size() > 1) {
                throw new BadQueryException(catalog.label(feed) + " and " + catalog.label(join)
                        + " share several columns: " + Names.list(shared) + ". Pick the key with --on.");
            }
            if (shared.size() == 1) {
                return new JoinKeys(ask(feed, shared.get(0), resolver), ask(join, shared.get(0), resolver), drop);
            }
        }
        throw new BadQueryException(catalog.label(input) + " and " + catalog.label(join) + " share no column name."
                + " Give the key with --on LEFT=RIGHT. " + rows.describeColumns() + " " + lookup.describeColumns());
    }

    private static List<String> sharedNames(List<String> left, List<String> right) {
        List<String> shared = new ArrayList<>();
        for (String name : left) {
            // Numbers that agree are more likely the first rows of two files with no header.
            boolean number = Ordered.isPlainNumber(ByteBuf.of(name).bytes, 0, name.length());
            if (!name.isEmpty() && !number && !shared.contains(name) && Names.has(right, name)) {
                shared.add(name);
            }
        }
        return shared;
    }

    private static Key wholeLine(int feed) {
        return Key.of(new ColumnRef(feed, "", ColumnRef.LINE));
    }

    private static Key ask(int feed, String name, Resolver resolver) {
        ColumnRef column = new ColumnRef(feed, name, 0);
        resolver.asked(feed).add(column);
        return Key.of(column);
    }
}
