/** Scorched Earth as players meet it: the plain dialogue, the full-screen picture and its controls. */
@NullMarked
package games.scorched.ui;

import org.jspecify.annotations.NullMarked;
