/** What an engine has to offer, and what it is given. */
@NullMarked
package dev.podium.internal.engine;

import org.jspecify.annotations.NullMarked;
