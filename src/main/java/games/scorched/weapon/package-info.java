/** The arsenal's figures, and what each family of weapons does to a world. */
@NullMarked
package games.scorched.weapon;

import org.jspecify.annotations.NullMarked;
