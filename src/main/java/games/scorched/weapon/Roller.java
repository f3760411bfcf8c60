package games.scorched.weapon;

import games.scorched.model.Event.Medium;
import games.scorched.model.Ground;
import games.scorched.model.Impact;
import games.scorched.model.Point;

/** A warhead that rolls downhill. It never turns back, so it cannot rock in a valley for ever. */
final class Roller extends Mover {
    private static final int COLUMNS_PER_TICK = 2;

    /** How far its momentum carries it up the other side of a dip. */
    private static final int CLIMB = 6;

    /** The slope is judged over this many columns each way, so that a pebble does not decide it. */
    private static final int FEEL = 6;

    private final int direction;
    private int range;
    private int lowest;

    Roller(Arena arena, Point start, int heading, int range) {
        super(arena, Medium.SURFACE, start);
        Ground ground = arena.world().ground();
        int fall = ground.at(start.column() - FEEL) - ground.at(start.column() + FEEL);
        direction = Math.abs(fall) > 1 ? Integer.signum(fall) : heading;
        lowest = ground.at(start.column());
        this.range = range;
    }

    @Override
    boolean move() {
        Ground ground = arena.world().ground();
        for (int step = 0; step < COLUMNS_PER_TICK; step++) {
            int next = position.column() + direction;
            if (range == 0 || next < 0 || next >= ground.width() || ground.at(next) > lowest + CLIMB) {
                return false;
            }
            range--;
            lowest = Math.min(lowest, ground.at(next));
            position = new Point(next, ground.at(next) + 2);
            if (arena.tankAt(position, Impact.NO_ONE) != Impact.NO_ONE) {
                return false;
            }
        }
        return true;
    }
}
