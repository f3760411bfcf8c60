package games.scorched.weapon;

import games.core.Bounds;
import games.scorched.model.Event.Medium;
import games.scorched.model.Point;

/** A warhead that tunnels towards a goal, until it arrives or has gone as far as it can. */
final class Burrower extends Mover {
    private static final double CELLS_PER_TICK = 2;

    /** How far under the surface it stays while it travels sideways. */
    private static final int COVER = 14;

    private final Point goal;
    private double range;

    Burrower(Arena arena, Point start, Point goal, double range) {
        super(arena, Medium.UNDERGROUND, start);
        this.goal = goal;
        this.range = range;
    }

    @Override
    boolean move() {
        double across = goal.x() - position.x();
        double x = position.x() + towards(across);
        double cruising = Math.max(0, arena.world().ground().at((int) x) - COVER);
        double depth = Math.abs(across) > COVER ? cruising : goal.y();
        position = new Point(x, position.y() + towards(depth - position.y()));
        range -= across == 0 ? 0 : CELLS_PER_TICK;
        return range > 0 && position.distanceTo(goal) > 0.5;
    }

    private static double towards(double gap) {
        return Bounds.clamp(gap, -CELLS_PER_TICK, CELLS_PER_TICK);
    }
}
