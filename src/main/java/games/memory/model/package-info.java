/** The rules of Memory, as immutable values. */
@NullMarked
package games.memory.model;

import org.jspecify.annotations.NullMarked;
