package dev.podium.internal.write;

import dev.podium.model.Column;
import java.util.List;

/**
 * What is known of a ranking before its first row.
 *
 * @param title a short phrase such as "Top 30 movieId by avg(rating)"
 * @param command the command line that gives it
 * @param inputs the names of the input and lookup files
 */
public record Heading(List<Column> columns, String title, String command, List<String> inputs) {}
