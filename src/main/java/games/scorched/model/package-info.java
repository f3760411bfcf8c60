/** What a battle is made of, as immutable values: the world, its players, their moves and what came of them. */
@NullMarked
package games.scorched.model;

import org.jspecify.annotations.NullMarked;
