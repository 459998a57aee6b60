/** From a plan and the heads of its files to a flow: names become columns, columns become slots, keys become steps. */
@NullMarked
package dev.podium.internal.bind;

import org.jspecify.annotations.NullMarked;
