/** Marble Solitaire puzzles: drawn, random and daily. */
@NullMarked
package games.marble.puzzle;

import org.jspecify.annotations.NullMarked;
