/** Scorched Earth: its options, its map files and its notation in a record. */
@NullMarked
package games.scorched;

import org.jspecify.annotations.NullMarked;
