package games.scorched.rules;

import games.core.RefusalException;
import games.core.Rng;
import games.scorched.model.Attempt;
import games.scorched.model.Event;
import games.scorched.model.Event.Cause;
import games.scorched.model.Event.Matter;
import games.scorched.model.Event.Medium;
import games.scorched.model.Impact;
import games.scorched.model.Player;
import games.scorched.model.Point;
import games.scorched.model.Settings;
import games.scorched.model.Shot;
import games.scorched.model.World;
import games.scorched.weapon.Arena;
import games.scorched.weapon.Arsenal;
import games.scorched.weapon.Volley;
import games.scorched.weapon.Ware;
import java.util.List;

/** Firing the gun, under either rules. */
public final class Gunnery {
    private Gunnery() {}

    /** What a plain shell would meet first: the sum that a player with a good eye does before firing. */
    public static Impact probe(World world, int seat, Shot shot) {
        return world.settings().isClassic()
                ? new ClassicPath(world, seat, shot).impact()
                : Volley.probe(world, seat, shot);
    }

    /** The weapon that a player means, if they can fire it. */
    public static Ware weapon(World world, int seat, String name) {
        Ware weapon = Arsenal.of(world.settings()).named(name);
        if (!weapon.family().isWeapon()) {
            throw new RefusalException(weapon.title() + " is not a weapon.");
        }
        return Gear.owned(world.player(seat), weapon);
    }

    static void fireClassic(Arena arena, int seat, Shot shot) {
        if (!shot.weapon().equals(Shot.STANDARD)) {
            throw new RefusalException("Classic rules have one gun: a shot is an angle and a velocity.");
        }
        World world = arena.world();
        Settings settings = world.settings();
        ClassicPath path = new ClassicPath(world, seat, shot);
        Impact impact = path.impact();
        List<Point> curve = path.curve();
        arena.change(world.with(seat, world.player(seat).with(new Attempt(shot, curve, impact.point()))));
        arena.note(new Event.Trail(0, path.cells()));
        arena.note(new Event.Flight(0, Medium.AIR, curve));
        arena.pass(curve.size() - 1);
        if (impact.point().x() < 0 || impact.point().x() >= settings.width()) {
            arena.note(new Event.Lost(arena.tick()));
        } else {
            double radius = settings.tankWidth() * (impact.seat() == Impact.NO_ONE ? 0.5 : 0.9);
            arena.note(new Event.Burst(arena.tick(), Matter.FIRE, curve.get(curve.size() - 1), radius));
        }
        if (impact.seat() != Impact.NO_ONE) {
            arena.hurt(impact.seat(), Cause.WEAPON, settings.power(), 0);
        }
    }

    static void fire(Arena arena, int seat, Shot shot, Ware weapon, Rng rng) {
        World before = arena.world();
        Volley.fire(arena, seat, shot, weapon, rng);
        Point landing = weapon.family().flies() ? probe(before, seat, shot).point() : before.center(seat);
        Player player = arena.world().player(seat).with(new Attempt(shot, firstFlight(arena), landing));
        arena.change(arena.world().with(seat, weapon.isFree() ? player : player.stocked(weapon.name(), -1)));
    }

    private static List<Point> firstFlight(Arena arena) {
        for (Event event : arena.events()) {
            if (event instanceof Event.Flight flight) {
                return flight.path();
            }
        }
        return List.of();
    }
}
