/** Computer players. They are handed the scene, which holds neither the seed nor the rounds to come. */
@NullMarked
package games.scorched.bot;

import org.jspecify.annotations.NullMarked;
