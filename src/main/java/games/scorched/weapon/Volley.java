package games.scorched.weapon;

import games.core.Rng;
import games.scorched.model.Event;
import games.scorched.model.Event.Matter;
import games.scorched.model.Impact;
import games.scorched.model.Point;
import games.scorched.model.Shot;
import games.scorched.model.Tank;
import games.scorched.model.World;
import java.util.ArrayList;
import java.util.List;

/** One arsenal shot, from the gun until the last warhead has gone off and the last tank has fallen. */
public final class Volley {
    /** The pause between the last blast and the first fall. */
    private static final int SMOKE_TICKS = 22;

    private static final double HEAD_SPACING = 5.5;
    private static final double HOP_ACROSS = 11;
    private static final double HOP_UP = 19;
    private static final double HOP_GROWTH = 0.2;
    private static final int SCATTER_ACROSS = 18;
    private static final int SCATTER_UP = 20;

    private final Arena arena;
    private final int seat;
    private final Ware weapon;
    private final Rng rng;
    private final List<Live> live = new ArrayList<>();

    private Volley(Arena arena, int seat, Ware weapon, Rng rng) {
        this.arena = arena;
        this.seat = seat;
        this.weapon = weapon;
        this.rng = rng;
    }

    public static void fire(Arena arena, int seat, Shot shot, Ware weapon, Rng rng) {
        Volley volley = new Volley(arena, seat, weapon, rng);
        switch (weapon.family()) {
            case LASER -> volley.beam(shot);
            case RIOT_CHARGE -> volley.digOut();
            default -> volley.launch(shot);
        }
        volley.run();
        arena.pass(SMOKE_TICKS);
        arena.settle();
    }

    /** What a plain shell would meet first. Nothing goes off. */
    public static Impact probe(World world, int seat, Shot shot) {
        Shell shell = Shell.fired(new Arena(world), seat, shot);
        boolean flying = true;
        while (flying && shell.firstContact() == null) {
            flying = shell.advance();
        }
        Impact contact = shell.firstContact();
        return contact == null ? new Impact(shell.position, Impact.NO_ONE) : contact;
    }

    /** Where a tank's barrel turns, and its shells start. */
    public static Point gun(World world, int seat) {
        return new Point(
                world.tank(seat).x(),
                world.tank(seat).y() + 0.8 * world.settings().tankHeight());
    }

    /** All warheads move together, so a late one can fall into the crater of an early one. */
    private void run() {
        while (!live.isEmpty()) {
            arena.pass(1);
            for (Live warhead : List.copyOf(live)) {
                if (!warhead.mover.advance()) {
                    live.remove(warhead);
                    warhead.arrival.run();
                }
            }
        }
    }

    private void launch(Shot shot) {
        Shell shell = Shell.fired(arena, seat, shot);
        Tank tank = arena.world().tank(seat);
        if (weapon.family() == Family.SPLIT) {
            shell.endAtApex();
        } else if (weapon.family() == Family.TRACER) {
            shell.disarm();
        } else if (tank.guided()) {
            shell.homeFor(seat);
            arena.change(arena.world().with(seat, tank.withGuidance(false)));
        }
        fly(shell, () -> land(shell));
    }

    private void fly(Shell shell, Runnable arrival) {
        live.add(new Live(shell, () -> {
            if (shell.end() == Shell.End.LOST) {
                arena.note(new Event.Lost(arena.tick()));
            } else {
                arrival.run();
            }
        }));
    }

    private void land(Shell shell) {
        Point point = shell.position;
        switch (weapon.family()) {
            case HOP -> hop(shell, 0);
            case SPLIT -> split(shell);
            case SCATTER -> scatter(point);
            case ROLLER -> roll(shell);
            case NAPALM -> new Flood(arena, weapon, point.column()).burn();
            case LIQUID_DIRT -> new Flood(arena, weapon, point.column()).set();
            case DIGGER -> dig(point);
            case SANDHOG -> burrow(point);
            case DIRT ->
                burst(Matter.DIRT, point, Earthworks.mound(arena.world().ground(), point, weapon.radius()));
            case RIOT_BOMB ->
                burst(Matter.SHOCK, point, Earthworks.crater(arena.world().ground(), point, weapon.radius()));
            case TRACER -> arena.note(new Event.Burst(arena.tick(), Matter.SHOCK, point, 0));
            default -> explode(point);
        }
    }

    private void explode(Point point) {
        arena.explode(point, weapon.radius(), weapon.strength(), false);
    }

    private void burst(Matter matter, Point point, int[] heights) {
        arena.note(new Event.Burst(arena.tick(), matter, point, weapon.radius()));
        arena.reshape(heights);
    }

    private void hop(Shell shell, int hops) {
        arena.explode(shell.position, weapon.radius() * (1 + HOP_GROWTH * hops), weapon.strength(), false);
        if (hops + 1 < weapon.reach()) {
            Shell next = new Shell(arena, shell.position, shell.heading() * HOP_ACROSS, HOP_UP);
            fly(next, () -> hop(next, hops + 1));
        }
    }

    private void split(Shell shell) {
        if (shell.end() != Shell.End.APEX) {
            explode(shell.position);
            return;
        }
        for (int head = 0; head < weapon.reach(); head++) {
            double spread = (head - (weapon.reach() - 1) / 2.0) * HEAD_SPACING;
            drop(new Shell(arena, shell.position, shell.vx() + shell.heading() * spread, 0));
        }
    }

    private void scatter(Point point) {
        explode(point);
        for (int bomblet = 0; bomblet < weapon.reach(); bomblet++) {
            // Each has a lane of its own, or a lucky cluster would destroy any tank outright.
            double across = (2 * (bomblet + rng.nextDouble()) / weapon.reach() - 1) * SCATTER_ACROSS;
            drop(new Shell(arena, point, across, (1 + rng.nextDouble()) * SCATTER_UP));
        }
    }

    private void drop(Shell head) {
        fly(head, () -> explode(head.position));
    }

    private void roll(Shell shell) {
        if (shell.struck() != Impact.NO_ONE) {
            explode(shell.position);
            return;
        }
        Roller roller = new Roller(arena, shell.position, shell.heading(), weapon.reach());
        live.add(new Live(roller, () -> explode(roller.position)));
    }

    private void dig(Point point) {
        int surface = Math.min(point.row(), arena.world().ground().at(point.column()));
        Point bottom = new Point(point.x(), Math.max(0, surface - weapon.reach()));
        live.add(new Live(
                new Burrower(arena, point, bottom, weapon.reach()),
                () -> arena.reshape(Earthworks.shaft(arena.world().ground(), bottom, weapon.radius()))));
    }

    private void burrow(Point point) {
        Tank prey = arena.world().tank(arena.world().enemies(seat, point.x()).get(0));
        Burrower hog = new Burrower(arena, point, new Point(prey.x(), prey.y() - 1), weapon.reach());
        live.add(new Live(hog, () -> arena.explode(hog.position, weapon.radius(), weapon.strength(), true)));
    }

    private void digOut() {
        World world = arena.world();
        Point floor = new Point(world.tank(seat).x(), world.tank(seat).y());
        double floorRadius = world.settings().tankWidth() / 2.0;
        burst(Matter.SHOCK, world.center(seat), Earthworks.bowl(world.ground(), floor, floorRadius, weapon.radius()));
    }

    private void beam(Shot shot) {
        World world = arena.world();
        List<Integer> unhurt = world.enemies(seat, 0);
        Point from = gun(world, seat);
        Point tip = from;
        double across = shot.across();
        double up = shot.up();
        while (tip.x() >= 0
                && tip.x() <= world.ground().width() - 1
                && tip.y() < world.settings().height()) {
            tip = new Point(tip.x() + across, tip.y() + up);
            for (Integer enemy : List.copyOf(unhurt)) {
                if (arena.distanceToHull(enemy, tip) <= weapon.radius()) {
                    unhurt.remove(enemy);
                    arena.strike(enemy, weapon.strength(), true);
                }
            }
        }
        arena.note(new Event.Beam(arena.tick(), from, tip));
    }

    /** A warhead on its way, and what happens when it gets there. */
    private record Live(Mover mover, Runnable arrival) {}
}
