/** Memory: how it plugs into the suite. */
@NullMarked
package games.memory;

import org.jspecify.annotations.NullMarked;
