/** The one place that opens, reads, paints and restores the terminal. */
@NullMarked
package games.terminal;

import org.jspecify.annotations.NullMarked;
