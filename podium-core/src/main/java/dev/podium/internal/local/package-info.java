/** The engine that runs on this machine's cores. */
@NullMarked
package dev.podium.internal.local;

import org.jspecify.annotations.NullMarked;
