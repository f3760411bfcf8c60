/** Marble Solitaire: how it plugs into the suite, and its solve, count and puzzles commands. */
@NullMarked
package games.marble;

import org.jspecify.annotations.NullMarked;
