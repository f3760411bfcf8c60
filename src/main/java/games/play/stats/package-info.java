/** Statistics, worked out from finished records. */
@NullMarked
package games.play.stats;

import org.jspecify.annotations.NullMarked;
