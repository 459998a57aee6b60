/**
 * The benchmark. The workloads are data, in workloads.yaml; each suite races some of them and prints a Markdown table.
 */
@NullMarked
package dev.podium.bench;

import org.jspecify.annotations.NullMarked;
