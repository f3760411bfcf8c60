/** Marble Solitaire in plain mode and in full screen, with its coach. */
@NullMarked
package games.marble.ui;

import org.jspecify.annotations.NullMarked;
