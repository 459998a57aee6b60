/** One query from start to finish, on either engine: listing, binding, running, and what is said afterwards. */
@NullMarked
package dev.podium.internal.run;

import org.jspecify.annotations.NullMarked;
