package games.marble.solver;

import games.core.Cell;
import games.marble.model.Board;
import games.marble.model.Jump;
import games.marble.model.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * Positions on a shape of at most 64 holes as one long each, a bit for every hole. Legal jumps and mirror images are
 * looked up a byte at a time, so any outline is as fast as any other. Of a position's images, the smallest stands
 * for them all and is called canonical.
 */
final class Bitboards {
    private static final int VALUES = 256;

    private final Shape shape;
    private final long full;
    private final int bytes;
    private final int order;
    private final List<Jump> jumps = new ArrayList<>();

    /** By group of 64 jumps, byte and value: the jumps which that much of a position does not rule out. */
    private final long[] allowed;

    /** By symmetry, byte and value: where those marbles go. */
    private final long[] images;

    /** By jump and symmetry: the three holes that change. */
    private final long[] changes;

    Bitboards(Shape shape, List<int[]> symmetries) {
        this.shape = shape;
        full = -1L >>> (Long.SIZE - shape.cells().size());
        bytes = (shape.cells().size() + 7) / 8;
        order = symmetries.size();
        for (Cell from : shape.cells()) {
            for (Cell step : shape.lattice().steps()) {
                Jump jump = new Jump(from, from.plus(2 * step.row(), 2 * step.column()));
                if (shape.contains(jump.to()) && shape.contains(jump.over())) {
                    jumps.add(jump);
                }
            }
        }
        allowed = new long[groups() * bytes * VALUES];
        images = new long[order * bytes * VALUES];
        changes = new long[jumps.size() * order];
        for (int symmetry = 0; symmetry < order; symmetry++) {
            tabulateImages(symmetry, symmetries.get(symmetry));
        }
        for (int jump = 0; jump < jumps.size(); jump++) {
            tabulateJump(jump);
        }
    }

    static boolean fit(Shape shape) {
        return shape.cells().size() <= Long.SIZE;
    }

    private void tabulateImages(int symmetry, int[] destinations) {
        for (int hole = 0; hole < destinations.length; hole++) {
            int table = (symmetry * bytes + hole / 8) * VALUES;
            int bit = 1 << (hole % 8);
            for (int lower = 0; lower < bit; lower++) {
                images[table + bit + lower] = images[table + lower] | 1L << destinations[hole];
            }
        }
    }

    private void tabulateJump(int index) {
        Jump jump = jumps.get(index);
        long marbles = bit(jump.from()) | bit(jump.over());
        long holes = marbles | bit(jump.to());
        for (int symmetry = 0; symmetry < order; symmetry++) {
            changes[index * order + symmetry] = image(holes, symmetry);
        }
        for (int part = 0; part < bytes; part++) {
            int table = (index / 64 * bytes + part) * VALUES;
            int looked = part(holes, part);
            int wanted = part(marbles, part);
            for (int value = 0; value < VALUES; value++) {
                allowed[table + value] |= (value & looked) == wanted ? 1L << index : 0;
            }
        }
    }

    long bit(Cell cell) {
        return 1L << shape.indexOf(cell);
    }

    long position(Board board) {
        long position = 0;
        for (Cell cell : shape.cells()) {
            position |= board.hasMarble(cell) ? bit(cell) : 0;
        }
        return position;
    }

    /** Marbles for holes and holes for marbles. A jump in the complement is a jump taken back in the position. */
    long complement(long position) {
        return position ^ full;
    }

    /** The number of symmetries. */
    int order() {
        return order;
    }

    long image(long position, int symmetry) {
        long image = 0;
        for (int part = 0; part < bytes; part++) {
            image |= images[(symmetry * bytes + part) * VALUES + part(position, part)];
        }
        return image;
    }

    long canonical(long position) {
        long least = position;
        for (int symmetry = 1; symmetry < order; symmetry++) {
            least = Math.min(least, image(position, symmetry));
        }
        return least;
    }

    /** Every jump that the shape has room for. Elsewhere a jump is its index here. */
    List<Jump> jumps() {
        return jumps;
    }

    /** The number of groups of 64 jumps. */
    int groups() {
        return (jumps.size() + 63) / 64;
    }

    /** A bit for each jump of a group that is legal in a position. */
    long legal(long position, int group) {
        long legal = -1;
        for (int part = 0; part < bytes; part++) {
            legal &= allowed[(group * bytes + part) * VALUES + part(position, part)];
        }
        return legal;
    }

    /** The first legal jump from a given one on, or -1. */
    int nextJump(long position, int first) {
        for (int group = first / 64; group < groups(); group++) {
            long legal = legal(position, group) & (group == first / 64 ? -1L << first : -1L);
            if (legal != 0) {
                return 64 * group + Long.numberOfTrailingZeros(legal);
            }
        }
        return -1;
    }

    /** The three holes that a jump changes, as a symmetry maps them. */
    long change(int jump, int symmetry) {
        return changes[jump * order + symmetry];
    }

    private static int part(long position, int part) {
        return (int) (position >>> (8 * part)) & (VALUES - 1);
    }
}
