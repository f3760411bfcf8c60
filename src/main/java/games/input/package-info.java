/** Shared validation of what people type, press and save. */
@NullMarked
package games.input;

import org.jspecify.annotations.NullMarked;
