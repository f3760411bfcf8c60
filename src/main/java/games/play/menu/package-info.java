/** The screens around the games: menu, set-up form, saved matches and statistics. */
@NullMarked
package games.play.menu;

import org.jspecify.annotations.NullMarked;
