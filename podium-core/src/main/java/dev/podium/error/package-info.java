/** The exceptions that Podium throws. Each message is written for the end user: place, cause and remedy. */
@NullMarked
package dev.podium.error;

import org.jspecify.annotations.NullMarked;
