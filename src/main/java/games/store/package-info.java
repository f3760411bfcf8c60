/** The record format, saved matches and settings. */
@NullMarked
package games.store;

import org.jspecify.annotations.NullMarked;
