package dev.podium.cli.options;

import dev.podium.Input;
import dev.podium.Join;
import dev.podium.Query;
import dev.podium.model.DecimalMark;
import dev.podium.model.InputFormat;
import dev.podium.model.Tokens;
import dev.podium.model.TotalRow;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Turns a {@code words} or {@code top} call into a query. */
public class Queries {
    private final InputStream standardInput;

    public Queries(InputStream standardInput) {
        this.standardInput = standardInput;
    }

    public final Query of(Call call) {
        Query query = call.command() == Command.WORDS ? Query.words() : Query.top();
        for (String source : call.inputs()) {
            query = query.from(input(source));
        }
        List<Join> joins = new ArrayList<>();
        for (Argument argument : call.arguments()) {
            if (argument.option() == Option.JOIN) {
                joins.add(lookup(argument.text()));
            } else if (argument.option().section() == Section.JOINS) {
                joins.add(apply(argument, joins.remove(joins.size() - 1)));
            } else {
                query = apply(argument, query);
            }
        }
        for (Join join : joins) {
            query = query.join(join);
        }
        return query;
    }

    /** Returns what an INPUT stands for. */
    protected Input input(String source) {
        return source.equals(Call.STANDARD_STREAM) ? Input.of("standard input", standardInput) : Input.of(source);
    }

    /** Returns what the value of a --join stands for. */
    protected Join lookup(String source) {
        return Join.of(input(source));
    }

    private static Query apply(Argument argument, Query query) {
        String text = argument.text();
        return switch (argument.option()) {
            case WORDS_PER, PER -> query.per(text);
            case TOKENS -> query.tokens(Tokens.valueOf(argument.constant()));
            case KEEP_CASE -> query.keepCase();
            case STOP_WORDS -> query.stopWords(text);
            case COLUMN -> query.column(text);
            case GROUP -> query.groupBy(text);
            case BY -> query.by(text);
            case SHOW -> query.show(text);
            case WHERE -> query.where(text);
            case LIMIT -> query.limit(argument.number(1, Long.MAX_VALUE));
            case ALL -> query.all();
            case BOTTOM -> query.bottom();
            case WITH_TIES -> query.withTies();
            case MIN_COUNT -> query.minCount(argument.number(0, Long.MAX_VALUE));
            case INPUT_FORMAT -> query.inputFormat(InputFormat.valueOf(argument.constant()));
            case DELIMITER -> query.delimiter(argument.delimiter());
            case ENCODING -> query.encoding(text);
            case HEADER -> query.header(true);
            case NO_HEADER -> query.header(false);
            case HEADER_ROW -> query.headerRow(argument.number(1, Long.MAX_VALUE));
            case DECIMAL -> query.decimal(DecimalMark.valueOf(argument.constant()));
            case MISSING -> query.missing(text);
            case TOTAL_ROW -> query.totalRow(TotalRow.valueOf(argument.constant()));
            case SKIP_BAD_ROWS -> query.skipBadRows();
            default -> query;
        };
    }

    private static Join apply(Argument argument, Join join) {
        return switch (argument.option()) {
            case ON -> join.on(argument.text());
            case AS -> join.as(argument.text());
            case DROP_UNMATCHED -> join.dropUnmatched();
            case JOIN_DELIMITER -> join.delimiter(argument.delimiter());
            case JOIN_ENCODING -> join.encoding(argument.text());
            case JOIN_HEADER -> join.header(true);
            case JOIN_NO_HEADER -> join.header(false);
            default -> throw new IllegalArgumentException(argument.option().flag());
        };
    }
}
