/** What was asked for, before any input is opened. */
@NullMarked
package dev.podium.internal.plan;

import org.jspecify.annotations.NullMarked;
