/** The full-screen loop, and the screens for playing and replaying any game. */
@NullMarked
package games.play.screen;

import org.jspecify.annotations.NullMarked;
