/**
 * Podium's Java API. Describe a ranking with a {@link dev.podium.Query}, run it with {@link dev.podium.Podium}, and
 * read the {@link dev.podium.Ranking}. Nothing under {@code dev.podium.internal} is part of the API.
 */
@NullMarked
package dev.podium;

import org.jspecify.annotations.NullMarked;
