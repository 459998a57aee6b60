/** Where bytes come from and go to: files, folders, pipes, codecs, encodings and all-or-nothing output. */
@NullMarked
package dev.podium.internal.storage;

import org.jspecify.annotations.NullMarked;
