package games.scorched.bot;

import games.core.Level;
import games.core.Rng;
import games.scorched.model.Move;
import games.scorched.model.Player;
import games.scorched.model.Scene;
import games.scorched.model.Shot;
import games.scorched.model.Tank;
import games.scorched.weapon.Arsenal;
import games.scorched.weapon.Family;
import games.scorched.weapon.Ware;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a bot buys, and what it takes out of its stock. It never sells, so every visit to the shop ends. */
final class Quartermaster {
    /** A weapon that does this much at a stroke, counting all its heads, is one an expert wants to have. */
    private static final int HEAVY = 55;

    private final Level level;
    private final Scene scene;
    private final Player player;
    private final Arsenal arsenal;
    private final Rng rng;

    Quartermaster(Level level, Scene scene, Rng rng) {
        this.level = level;
        this.scene = scene;
        this.rng = rng;
        player = scene.mover();
        arsenal = Arsenal.of(scene.settings());
    }

    Move shop() {
        List<Ware> best = new ArrayList<>();
        int keenest = 1;
        for (Ware ware : arsenal.forSale()) {
            int keenness = ware.canBeBoughtBy(player) ? keenness(ware) : 0;
            if (keenness > keenest) {
                keenest = keenness;
                best.clear();
            }
            if (keenness == keenest) {
                best.add(ware);
            }
        }
        return best.isEmpty() ? new Move.Done() : new Move.Buy(rng.pick(best).name());
    }

    /** What must be seen to before aiming: dirt over the gun, a fallen shield or a battered tank. */
    Optional<Move> upkeep() {
        Tank tank = player.tank();
        for (Ware item : level == Level.EASY ? List.<Ware>of() : arsenal.itemsOf(player)) {
            int missing = 100 - 100 * tank.health() / scene.settings().health();
            if ((item.family().isShield() && tank.shield() == 0)
                    || (item.family() == Family.BATTERY && missing >= item.strength())) {
                return Optional.of(new Move.Use(item.name()));
            }
        }
        Ware charge = arsenal.first(Family.RIOT_CHARGE);
        return scene.world().isBuried(scene.seat()) && charge.isAvailableTo(player)
                ? Optional.of(new Shot(Shot.STRAIGHT_UP, 1, charge.name()))
                : Optional.empty();
    }

    /** A weapon for a target this far off. Only the easy bot will fire one that could reach back to itself. */
    String weapon(double distance) {
        List<Ware> suitable = new ArrayList<>();
        for (Ware weapon : arsenal.weaponsOf(player)) {
            int spread = weapon.family() == Family.SPLIT || weapon.family() == Family.SCATTER ? 4 : 2;
            boolean sensible = weapon.strength() > 0 && spread * weapon.radius() < distance;
            if (!weapon.isFree() && isShell(weapon) && (sensible || level == Level.EASY)) {
                suitable.add(weapon);
            }
        }
        boolean saves = level != Level.HARD && rng.chance(scene.turn().lap() == 0 ? 0.8 : 0.35);
        return suitable.isEmpty() || saves ? Shot.STANDARD : rng.pick(suitable).name();
    }

    /** 0 for what this bot would not buy; of the rest it buys one of the highest. */
    private int keenness(Ware ware) {
        Family family = ware.family();
        boolean lacks = ware.ownedBy(player) == 0;
        boolean harmful = family.isWeapon() && ware.strength() > 0;
        return switch (level) {
            case EASY -> isShell(ware) ? 1 : 0;
            case MEDIUM -> (harmful && isShell(ware)) || (lacks && family == Family.BATTERY) ? 1 : 0;
            case HARD -> {
                boolean cheapShield = family == Family.SHIELD && ware.strength() < HEAVY;
                yield lacks && cheapShield ? 2 : harmful && isShell(ware) ? 1 : 0;
            }
            case EXPERT -> expertKeenness(ware, lacks);
        };
    }

    private int expertKeenness(Ware ware, boolean lacks) {
        Family family = ware.family();
        if (family.isShield()) {
            return arsenal.itemsOf(player).stream()
                            .anyMatch(item -> item.family().isShield())
                    ? 0
                    : 4;
        } else if (isHeavy(ware)) {
            int held = 0;
            for (Ware weapon : arsenal.weaponsOf(player)) {
                held += isHeavy(weapon) ? weapon.ownedBy(player) : 0;
            }
            return held < scene.world().players().size() + 1 ? 3 : 1;
        }
        return switch (family) {
            case BATTERY -> 1;
            case PARACHUTE, GUIDANCE, RIOT_CHARGE, LASER, SANDHOG -> lacks ? 1 : 0;
            default -> 0;
        };
    }

    private static boolean isHeavy(Ware ware) {
        return ware.family().isWeapon() && (ware.strength() >= HEAVY || ware.family() == Family.SPLIT);
    }

    private static boolean isShell(Ware ware) {
        return ware.family().flies() && ware.family() != Family.TRACER;
    }
}
