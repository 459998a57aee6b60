package dev.podium.conformance;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads, joins and filters a question's rows, one at a time. A word or a line is a row too. */
final class ReferenceRows {
    final List<Map<String, String>> rows = new ArrayList<>();

    /** The place of each bad row. */
    final List<String> bad = new ArrayList<>();

    /** One entry for each time that something is counted in a note. */
    final List<String> noted = new ArrayList<>();

    private final Question question;
    private final Map<String, List<CsvRecord>> lookups = new HashMap<>();

    ReferenceRows(Question question) {
        this.question = question;
        question.lookups.forEach(
                lookup -> lookups.put(lookup.name(), lookup.file().records()));
        for (Document input : question.inputs) {
            if (question.kind == Question.Kind.LINES) {
                input.text().lines().forEach(line -> rows.add(Map.of("line", line)));
            } else if (question.kind == Question.Kind.WORDS && question.wordColumn.isEmpty()) {
                addWords(input, input.text());
            } else {
                addTable(input);
            }
        }
    }

    private void addTable(Document input) {
        List<CsvRecord> records = input.records();
        for (CsvRecord record : records.subList(1, records.size())) {
            try {
                Map<String, String> row = named(records.get(0), record.getFields());
                if (question.kind == Question.Kind.WORDS) {
                    addWords(input, Key.of(question.wordColumn).cell(row));
                } else {
                    addRow(row);
                }
            } catch (BadRow e) {
                bad.add(input.name() + " line " + record.getStartingLineNumber());
            }
        }
    }

    private static Map<String, String> named(CsvRecord header, List<String> cells) {
        if (cells.size() != header.getFieldCount()) {
            throw new BadRow();
        }
        Map<String, String> row = new HashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            row.put(header.getField(i), cells.get(i));
        }
        return row;
    }

    private void addRow(Map<String, String> row) {
        Set<String> notes = new LinkedHashSet<>();
        for (Question.Lookup lookup : question.lookups) {
            if (failsEarly(row)) {
                return;
            }
            if (!join(lookup, row)) {
                if (lookup.dropUnmatched()) {
                    noted.add("no match in " + lookup.name());
                    return;
                }
                notes.add("no match in " + lookup.name());
            }
        }
        if (failsEarly(row) || !question.where.stream().allMatch(condition -> condition.holds(row))) {
            return;
        }
        Stream.concat(question.per.stream(), question.group.stream()).forEach(key -> key.values(row));
        for (Term term : question.terms()) {
            if (term instanceof Measure measure && measure.isNumeric() && measure.support(List.of(row)) == 0) {
                notes.add("column " + measure.column());
            }
        }
        if (question.by instanceof Key score && Texts.number(score.cell(row)).isEmpty()) {
            notes.add("no value");
        }
        noted.addAll(notes);
        rows.add(row);
    }

    /** A row that a text filter drops is not counted as unmatched by a later join, nor as bad by another filter. */
    private boolean failsEarly(Map<String, String> row) {
        return question.where.stream().anyMatch(condition -> condition.isSafeFor(row) && !condition.holds(row));
    }

    private boolean join(Question.Lookup lookup, Map<String, String> row) {
        List<CsvRecord> records = lookups.getOrDefault(lookup.name(), List.of());
        List<String> key = Key.of(lookup.left()).values(row);
        for (CsvRecord record : records.subList(1, records.size())) {
            Map<String, String> candidate = named(records.get(0), record.getFields());
            if (!key.equals(List.of("")) && key.equals(Key.of(lookup.right()).values(candidate))) {
                row.putAll(candidate);
                return true;
            }
        }
        records.get(0).getFields().forEach(column -> row.put(column, ""));
        return false;
    }

    private void addWords(Document input, String text) {
        Stream.of(text.split("[ \t\r\n\f]", -1))
                .filter(piece -> !piece.isEmpty())
                .flatMap(piece -> question.wholePieces ? Stream.of(piece) : segments(piece))
                .map(word -> question.keepCase ? word : Texts.lower(word))
                .filter(word -> !question.stopWords.contains(Texts.lower(word).replace('’', '\'')))
                .forEach(word -> rows.add(Map.of("word", word, "initial", Texts.initial(word), "file", input.name())));
    }

    private static Stream<String> segments(String piece) {
        return Texts.segments(BreakIterator.getWordInstance(ULocale.ROOT), piece.replace('’', '\'')).stream()
                .filter(segment -> segment.codePoints().anyMatch(UCharacter::isLetterOrDigit))
                .map(segment -> Texts.nfc(segment.replaceAll("^_+|_+$", "")));
    }
}
