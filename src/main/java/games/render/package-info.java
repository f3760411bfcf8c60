/** Shared rendering: a canvas of styled cells, grids with rulers, half-block pixels and themes. */
@NullMarked
package games.render;

import org.jspecify.annotations.NullMarked;
