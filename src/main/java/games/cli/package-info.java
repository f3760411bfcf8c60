/** The picocli launcher and the list of games. */
@NullMarked
package games.cli;

import org.jspecify.annotations.NullMarked;
