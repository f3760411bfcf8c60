/** Answers about Marble Solitaire positions: the best result, the fewest moves and the number of solutions. */
@NullMarked
package games.marble.solver;

import org.jspecify.annotations.NullMarked;
