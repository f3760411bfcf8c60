package games.scorched.rules;

import games.core.RefusalException;
import games.scorched.model.Event;
import games.scorched.model.Player;
import games.scorched.model.Point;
import games.scorched.model.Settings;
import games.scorched.model.Tank;
import games.scorched.model.World;
import games.scorched.weapon.Arena;
import games.scorched.weapon.Arsenal;
import games.scorched.weapon.Family;
import games.scorched.weapon.Ware;
import java.util.ArrayList;
import java.util.List;

/** What a player can do with items before firing. */
final class Gear {
    /** The most rows that a tank climbs or descends in one column. */
    private static final int STEEPEST = 3;

    private Gear() {}

    static Ware owned(Player player, Ware ware) {
        if (!ware.isAvailableTo(player)) {
            throw new RefusalException("You have no " + ware.title() + ".");
        }
        return ware;
    }

    static Player use(Settings settings, Player player, Ware item) {
        Tank tank = player.tank();
        Tank changed = switch (item.family()) {
            case SHIELD, DEFLECTOR -> {
                refuseIf(tank.shield() >= item.strength(), "The shield you have up is at least as strong.");
                yield tank.withShield(item.strength(), item.family() == Family.DEFLECTOR);
            }
            case BATTERY -> {
                refuseIf(tank.health() == settings.health(), "Your tank is at full health.");
                int gain = Math.max(1, item.strength() * settings.health() / 100);
                yield tank.withHealth(Math.min(settings.health(), tank.health() + gain));
            }
            case GUIDANCE -> {
                refuseIf(tank.guided(), "Your next shell is guided already.");
                yield tank.withGuidance(true);
            }
            case PARACHUTE -> throw new RefusalException("A parachute opens by itself when you fall.");
            case FUEL -> throw new RefusalException("Fuel is used by driving left or right.");
            default -> throw new RefusalException(item.title() + " is a weapon: fire it.");
        };
        return player.with(changed).stocked(owned(player, item).name(), -1);
    }

    /** Raises the strongest shield that a player owns, so that no one is caught bare before their first turn. */
    static Player shielded(Settings settings, Player player) {
        Player best = player;
        for (Ware item : Arsenal.of(settings).itemsOf(player)) {
            if (item.family().isShield() && item.strength() > best.tank().shield()) {
                best = use(settings, player, item);
            }
        }
        return best;
    }

    /** Drives as far as asked, or until the fuel runs out or something is in the way. */
    static void drive(Arena arena, int seat, int distance) {
        World world = arena.world();
        Settings settings = world.settings();
        Player player = world.player(seat);
        Ware fuel = owned(player, Arsenal.of(settings).first(Family.FUEL));
        Tank tank = player.tank();
        List<Point> path = new ArrayList<>(List.of(new Point(tank.x(), tank.y())));
        for (int left = Math.min(Math.abs(distance), fuel.ownedBy(player)); left > 0; left--) {
            int x = tank.x() + Integer.signum(distance);
            if (!hasRoom(world, seat, x)) {
                break;
            }
            int y = world.ground().support(settings.tankLeft(x), settings.tankRight(x)) + 1;
            if (Math.abs(y - tank.y()) > STEEPEST || y + settings.tankHeight() > settings.height()) {
                break;
            }
            tank = tank.at(x, y);
            path.add(new Point(x, y));
        }
        refuseIf(path.size() == 1, "The way is blocked, or too steep.");
        arena.note(new Event.Journey(0, seat, List.copyOf(path)));
        arena.change(world.with(seat, player.with(tank).stocked(fuel.name(), 1 - path.size())));
    }

    private static boolean hasRoom(World world, int seat, int x) {
        Settings settings = world.settings();
        for (int other = 0; other < world.players().size(); other++) {
            if (other != seat && Math.abs(world.tank(other).x() - x) < settings.tankWidth()) {
                return false;
            }
        }
        return settings.tankLeft(x) >= 0 && settings.tankRight(x) < settings.width();
    }

    private static void refuseIf(boolean condition, String reason) {
        if (condition) {
            throw new RefusalException(reason);
        }
    }
}
