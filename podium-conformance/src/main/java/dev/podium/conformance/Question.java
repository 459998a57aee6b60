package dev.podium.conformance;

import dev.podium.Join;
import dev.podium.Query;
import dev.podium.model.Tokens;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A query and its files, in a form that the reference can read. */
final class Question {
    /** What is ranked. */
    enum Kind {
        WORDS,
        LINES,
        GROUPS,
        ROWS
    }

    /** One {@code --join}, on a column that both sides have. */
    record Lookup(String name, Document file, String left, String right, boolean dropUnmatched) {}

    static final long ALL = Long.MAX_VALUE;

    final Kind kind;
    final List<Document> inputs = new ArrayList<>();
    final List<Lookup> lookups = new ArrayList<>();
    final List<Condition> where = new ArrayList<>();
    final List<Key> per = new ArrayList<>();
    final List<Key> group = new ArrayList<>();
    final List<Term> show = new ArrayList<>();
    final List<String> stopWords = new ArrayList<>();
    Term by = Measure.COUNT;
    long limit = 10;
    int minCount;
    boolean bottom;
    boolean withTies;
    boolean skipBadRows;
    boolean wholePieces;
    boolean keepCase;
    String wordColumn = "";

    Question(Kind kind) {
        this.kind = kind;
    }

    /** Returns the shown terms and then the ranked one. */
    List<Term> terms() {
        return Stream.concat(show.stream(), Stream.of(by)).toList();
    }

    /** Writes the files to a folder, and returns a query that can be run once. */
    Query store(Path folder) {
        Query query = (kind == Kind.WORDS ? words(folder) : top(folder)).directory(folder);
        for (Document input : inputs) {
            query = query.from(input.store(folder));
        }
        query = limit == ALL ? query.all() : query.limit(limit);
        query = minCount > 0 ? query.minCount(minCount) : query;
        query = bottom ? query.bottom() : query;
        query = withTies ? query.withTies() : query;
        return skipBadRows ? query.skipBadRows() : query;
    }

    private Query words(Path folder) {
        Query query = Query.words();
        for (Key key : per) {
            query = query.per(key.column());
        }
        if (!stopWords.isEmpty()) {
            new Document("stop.txt", "", String.join("\n", stopWords)).store(folder);
            query = query.stopWords("stop.txt");
        }
        query = wholePieces ? query.tokens(Tokens.WHITESPACE) : query;
        query = keepCase ? query.keepCase() : query;
        return wordColumn.isEmpty() ? query : query.column(wordColumn);
    }

    private Query top(Path folder) {
        Query query = Query.top();
        for (Lookup lookup : lookups) {
            Join join = Join.of(lookup.file().store(folder)).on(lookup.left() + "=" + lookup.right());
            query = query.join(lookup.dropUnmatched() ? join.dropUnmatched() : join);
        }
        for (Condition condition : where) {
            query = query.where(condition.text());
        }
        query = query.per(texts(per)).groupBy(texts(group)).show(texts(show));
        return kind == Kind.LINES ? query : query.by(by.text());
    }

    private static String[] texts(List<? extends Term> terms) {
        return terms.stream().map(Term::text).toArray(String[]::new);
    }
}
