package games.scorched.weapon;

import games.core.Bounds;
import games.scorched.model.Event;
import games.scorched.model.Event.Cause;
import games.scorched.model.Event.Medium;
import games.scorched.model.Impact;
import games.scorched.model.Point;
import games.scorched.model.Settings;
import games.scorched.model.Shot;
import games.scorched.model.Tank;
import games.scorched.model.Walls;
import games.scorched.model.World;
import org.jspecify.annotations.Nullable;

/** A warhead in the air, under gravity and wind. */
final class Shell extends Mover {
    /** Why a flight ended. */
    enum End {
        STRUCK,
        LOST,
        APEX
    }

    static final double SECONDS_PER_TICK = 0.1;

    /** No bounce, wrap or deflection can keep a shell up for longer. */
    private static final int FUSE_TICKS = 900;

    private static final double PULL_PER_WIND = 0.03;
    private static final double STEERING_PER_TICK = 2;
    private static final double BOUNCE = 0.8;

    private final Settings settings;
    private final double skyline;
    private double vx;
    private double vy;

    /** The tank that it started in or bounced off, which cannot stop it until it has left. */
    private int leaving;

    private boolean endsAtApex;
    private boolean harmless;
    private int homesFor = Impact.NO_ONE;
    private End end = End.LOST;
    private int struck = Impact.NO_ONE;
    private @Nullable Impact firstContact;

    Shell(Arena arena, Point start, double vx, double vy) {
        super(arena, Medium.AIR, start);
        World world = arena.world();
        settings = world.settings();
        this.vx = vx;
        this.vy = vy;
        leaving = arena.tankAt(start, Impact.NO_ONE);
        double top = world.ground().highest() + 1;
        for (int seat = 0; seat < world.players().size(); seat++) {
            top = Math.max(top, world.center(seat).y() + settings.shieldRadius());
        }
        skyline = top;
    }

    static Shell fired(Arena arena, int seat, Shot shot) {
        Shell shell = new Shell(
                arena, Volley.gun(arena.world(), seat), shot.velocity() * shot.across(), shot.velocity() * shot.up());
        shell.leaving = seat;
        return shell;
    }

    void endAtApex() {
        endsAtApex = true;
    }

    /** Keeps it from wearing down a shield that it bounces off. */
    void disarm() {
        harmless = true;
    }

    /** Makes it steer, on the way down, towards any enemy of this seat that is near. */
    void homeFor(int seat) {
        homesFor = seat;
    }

    @Override
    boolean move() {
        if (endsAtApex && vy <= 0) {
            end = End.APEX;
            return false;
        } else if (homesFor != Impact.NO_ONE && vy < 0) {
            steer();
        }
        double pull = arena.world().wind() * PULL_PER_WIND;
        // It goes a cell at a time wherever there is something to hit, so that nothing is jumped.
        boolean clear = position.y() + Math.min(0, vy - settings.gravity()) * SECONDS_PER_TICK > skyline;
        int steps = clear ? 1 : 1 + (int) (Math.max(Math.abs(vx), Math.abs(vy)) * SECONDS_PER_TICK);
        double dt = SECONDS_PER_TICK / steps;
        for (int step = 0; step < steps; step++) {
            position = new Point(
                    position.x() + (vx + pull * dt / 2) * dt, position.y() + (vy - settings.gravity() * dt / 2) * dt);
            vx += pull * dt;
            vy -= settings.gravity() * dt;
            if (stopsAtWall() || (!clear && strikes())) {
                return false;
            }
        }
        leaving = clear ? Impact.NO_ONE : leaving;
        return age() < FUSE_TICKS;
    }

    private boolean stopsAtWall() {
        double x = position.x();
        double wall = x < 0 ? -0.5 : settings.width() - 0.5;
        if (x >= -0.5 && x < settings.width() - 0.5) {
            return false;
        }
        touch(Impact.NO_ONE);
        Walls walls = settings.walls();
        if (walls == Walls.BOUNCING) {
            position = new Point(2 * wall - x, position.y());
            vx *= -BOUNCE;
        } else if (walls == Walls.WRAPAROUND) {
            position = new Point(x - Math.signum(wall) * settings.width(), position.y());
        } else if (walls == Walls.CONCRETE) {
            position = new Point(Bounds.clamp(x, 0, settings.width() - 1), position.y());
            end = End.STRUCK;
        }
        return walls == Walls.NONE || walls == Walls.CONCRETE;
    }

    private boolean strikes() {
        if (leaving != Impact.NO_ONE && !arena.touches(leaving, position)) {
            leaving = Impact.NO_ONE;
        }
        int seat = arena.tankAt(position, leaving);
        if (seat == Impact.NO_ONE && position.row() > arena.world().ground().at(position.column())) {
            return false;
        }
        touch(seat);
        if (seat != Impact.NO_ONE && arena.world().tank(seat).deflects()) {
            bounceOff(seat);
            return false;
        }
        struck = seat;
        end = End.STRUCK;
        return true;
    }

    private void bounceOff(int seat) {
        Point center = arena.world().center(seat);
        double distance = Math.max(1, position.distanceTo(center));
        double nx = (position.x() - center.x()) / distance;
        double ny = (position.y() - center.y()) / distance;
        double inward = Math.min(0, vx * nx + vy * ny);
        vx = (vx - 2 * inward * nx) * BOUNCE;
        vy = (vy - 2 * inward * ny) * BOUNCE;
        leaving = seat;
        homesFor = Impact.NO_ONE;
        Tank tank = arena.world().tank(seat);
        int wear = harmless ? 0 : Arsenal.of(settings).first(Family.DEFLECTOR).reach();
        arena.note(new Event.Deflection(arena.tick(), seat, position));
        arena.hurt(seat, Cause.WEAPON, 0, Math.min(wear, tank.shield()));
    }

    private void steer() {
        World world = arena.world();
        int range = Arsenal.of(settings).first(Family.GUIDANCE).reach();
        for (int enemy : world.enemies(homesFor, position.x())) {
            Point target = world.center(enemy);
            double drop = position.y() - target.y();
            if (drop > 0 && position.distanceTo(target) < range) {
                double seconds = (vy + StrictMath.sqrt(vy * vy + 2 * settings.gravity() * drop)) / settings.gravity();
                double wanted = (target.x() - position.x()) / seconds;
                vx += Bounds.clamp(wanted - vx, -STEERING_PER_TICK, STEERING_PER_TICK);
                return;
            }
        }
    }

    private void touch(int seat) {
        if (firstContact == null) {
            firstContact = new Impact(position, seat);
        }
    }

    /** The first thing it touched, even if it flew on. */
    @Nullable
    Impact firstContact() {
        return firstContact;
    }

    End end() {
        return end;
    }

    /** Whose tank ended its flight, if any. */
    int struck() {
        return struck;
    }

    double vx() {
        return vx;
    }

    /** 1 if it was heading east, -1 if west. */
    int heading() {
        return vx < 0 ? -1 : 1;
    }
}
