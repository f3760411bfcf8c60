/** What a game plugs into. Start at {@link games.play.Game}. */
@NullMarked
package games.play;

import org.jspecify.annotations.NullMarked;
