/** The line-by-line loop. */
@NullMarked
package games.play.plain;

import org.jspecify.annotations.NullMarked;
