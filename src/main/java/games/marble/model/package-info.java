/** The rules of Marble Solitaire, as immutable values. */
@NullMarked
package games.marble.model;

import org.jspecify.annotations.NullMarked;
