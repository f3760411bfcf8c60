/** Memory in plain mode and in full screen. */
@NullMarked
package games.memory.ui;

import org.jspecify.annotations.NullMarked;
