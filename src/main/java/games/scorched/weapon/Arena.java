package games.scorched.weapon;

import games.core.Bounds;
import games.scorched.model.Event;
import games.scorched.model.Event.Cause;
import games.scorched.model.Event.Matter;
import games.scorched.model.Ground;
import games.scorched.model.Impact;
import games.scorched.model.Point;
import games.scorched.model.Settings;
import games.scorched.model.Tank;
import games.scorched.model.World;
import java.util.ArrayList;
import java.util.List;

/** A world while something is happening to it. Every change is noted as an event, at the present tick. */
public final class Arena {
    /** A drop of this many rows is only a bump. */
    public static final int SAFE_FALL = 10;

    private static final double DAMAGE_PER_ROW = 0.6;

    private final List<Event> events = new ArrayList<>();
    private final Settings settings;
    private World world;
    private int tick;

    public Arena(World world) {
        this.world = world;
        settings = world.settings();
    }

    public World world() {
        return world;
    }

    public List<Event> events() {
        return List.copyOf(events);
    }

    public int tick() {
        return tick;
    }

    public void pass(int ticks) {
        tick += ticks;
    }

    public void note(Event event) {
        events.add(event);
    }

    public void change(World changed) {
        world = changed;
    }

    /** The living tank, or its shield, at a point. */
    int tankAt(Point point, int except) {
        for (int seat = 0; seat < world.players().size(); seat++) {
            if (seat != except && touches(seat, point)) {
                return seat;
            }
        }
        return Impact.NO_ONE;
    }

    boolean touches(int seat, Point point) {
        Tank tank = world.tank(seat);
        return tank.isAlive()
                && (tank.shield() > 0
                        ? point.distanceTo(world.center(seat)) <= settings.shieldRadius()
                        : world.covers(seat, point.column(), point.row()));
    }

    /** A blast, whose damage falls from full at its centre to nothing at its rim. */
    void explode(Point center, double radius, int strength, boolean underShields) {
        note(new Event.Burst(tick, Matter.FIRE, center, radius));
        for (int seat : world.survivors()) {
            double distance = distanceToHull(seat, center);
            if (world.tank(seat).shield() > 0 && !underShields) {
                distance = Math.max(0, center.distanceTo(world.center(seat)) - settings.shieldRadius());
            }
            if (distance < radius) {
                strike(seat, strength * (1 - (distance / radius) * (distance / radius)), underShields);
            }
        }
        reshape(Earthworks.crater(world.ground(), center, radius));
    }

    /** A weapon's damage, as a percentage of the match's power. */
    void strike(int seat, double percent, boolean throughShield) {
        int damage = (int) Math.ceil(percent * settings.power() / 100);
        int absorbed = throughShield ? 0 : Math.min(damage, world.tank(seat).shield());
        hurt(seat, Cause.WEAPON, damage - absorbed, absorbed);
    }

    public void hurt(int seat, Cause cause, int health, int shield) {
        Tank tank = world.tank(seat);
        if (tank.isAlive() && health + shield > 0) {
            int lost = Math.min(health, tank.health());
            Tank after = tank.withShield(tank.shield() - shield, tank.deflects());
            world = world.with(seat, after.withHealth(tank.health() - lost));
            note(new Event.Damage(tick, seat, cause, lost, shield));
            if (lost == tank.health()) {
                note(new Event.Death(tick, seat, cause));
            }
        }
    }

    /** Gives the ground new heights, as far as there is room between bedrock and the sky. */
    void reshape(int[] heights) {
        int highest = settings.height() - 1;
        for (int column = 0; column < heights.length; column++) {
            heights[column] = Bounds.clamp(heights[column], 0, highest);
        }
        Ground ground = new Ground(heights);
        if (!ground.equals(world.ground())) {
            world = world.with(ground);
            note(new Event.Landslide(tick, ground));
        }
    }

    /** Drops every tank that has lost its footing, all at once. */
    void settle() {
        int start = tick;
        int end = tick;
        int[] heights = world.ground().heights();
        for (int seat = 0; seat < world.players().size(); seat++) {
            Tank tank = world.tank(seat);
            int left = settings.tankLeft(tank.x());
            int right = settings.tankRight(tank.x());
            int support = world.ground().support(left, right);
            if (support + 1 < tank.y()) {
                // Its weight crushes what is too narrow to bear it, so that it never balances on a spike.
                for (int column = left; column <= right; column++) {
                    heights[column] = Math.min(heights[column], support);
                }
                drop(seat, support + 1);
                end = Math.max(end, tick);
                tick = start;
            }
        }
        reshape(heights);
        tick = end;
    }

    private void drop(int seat, int row) {
        Tank tank = world.tank(seat);
        int rows = tank.y() - row;
        Ware parachute = Arsenal.of(settings).first(Family.PARACHUTE);
        boolean opens = tank.isAlive() && rows > SAFE_FALL && parachute.isAvailableTo(world.player(seat));
        int ticks = opens ? 20 + rows / 2 : (int) (3 * StrictMath.sqrt(rows));
        note(new Event.Fall(tick, seat, tank.y(), row, ticks, opens));
        world = world.with(seat, tank.at(tank.x(), row));
        tick += ticks;
        if (opens) {
            world = world.with(seat, world.player(seat).stocked(parachute.name(), -1));
        } else if (rows > SAFE_FALL) {
            hurt(seat, Cause.FALL, (int) Math.ceil((rows - SAFE_FALL) * DAMAGE_PER_ROW * settings.power() / 100), 0);
        }
    }

    double distanceToHull(int seat, Point point) {
        Point center = world.center(seat);
        double across = Math.max(0, Math.abs(point.x() - center.x()) - settings.tankWidth() / 2.0);
        double up = Math.max(0, Math.abs(point.y() - center.y()) - settings.tankHeight() / 2.0);
        return StrictMath.sqrt(across * across + up * up);
    }
}
