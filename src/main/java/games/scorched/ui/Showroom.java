package games.scorched.ui;

import games.scorched.model.Battle;
import games.scorched.model.Ground;
import games.scorched.model.Land;
import games.scorched.model.Landscape;
import games.scorched.model.MoveText;
import games.scorched.model.Parameter;
import games.scorched.model.Player;
import games.scorched.model.RuleSet;
import games.scorched.model.Scene;
import games.scorched.model.Settings;
import games.scorched.model.Stock;
import games.scorched.model.World;
import games.scorched.rules.ScorchedRules;
import games.scorched.weapon.Family;
import games.scorched.weapon.Ware;
import java.util.Arrays;
import java.util.List;

/** Small battles staged to show a ware at work. They are played by the real rules, so a picture cannot mislead. */
public final class Showroom {
    private static final Settings RANGE = Settings.standard(RuleSet.ARSENAL)
            .with(Parameter.WIDTH, "320")
            .with(Parameter.HEIGHT, "190")
            .with(Parameter.WIND, "0")
            .with(Parameter.HEALTH, "1000");
    private static final int GUNNER = 28;
    private static final int TARGET = 226;
    private static final String ON_TARGET = "52 45 ";
    private static final String SHORT = "56 39 ";

    private Showroom() {}

    /** The picture of the game in the menu. */
    public static Battle sample() {
        Settings settings =
                Settings.standard(RuleSet.ARSENAL).with(Parameter.ROUNDS, "1").with(Parameter.WIND, "0");
        int[] heights = new int[settings.width()];
        Arrays.setAll(heights, x -> (int) (85 + 35 * StrictMath.cos(x / 47.0 - 1.3)));
        Land land = new Land(Landscape.DUNES, new Ground(heights), List.of(61, 356, 504));
        return play(ScorchedRules.start(settings, 1, List.of(land)), "55 61 baby-nuke");
    }

    static Scene demonstrate(Ware ware, Landscape landscape) {
        int[] heights = new int[RANGE.width()];
        Arrays.setAll(heights, Showroom::height);
        Land land = new Land(landscape, new Ground(heights), List.of(GUNNER, TARGET));
        Battle battle = ScorchedRules.start(RANGE, 1, List.of(land));
        Scene start = battle.scene();
        Stock kit =
                Stock.EMPTY.plus(ware.name(), ware.bundle()).plus("digger", 1).plus("ton-of-dirt", 1);
        Player gunner = new Player(
                start.world().tank(0).withHealth(500), kit, start.mover().account(), null);
        Player target = new Player(start.world().tank(1), Stock.EMPTY.plus(ware.name(), 1), gunner.account(), null);
        World world = start.world().with(0, gunner).with(1, target);
        if (ware.family().isShield()) {
            world = world.with(1, world.tank(1).withShield(1000, ware.family() == Family.DEFLECTOR));
        }
        return play(battle.with(new Scene(world, start.turn(), null)), script(ware))
                .scene();
    }

    private static String[] script(Ware ware) {
        return switch (ware.family()) {
            case ROLLER, NAPALM, SANDHOG, LIQUID_DIRT, HOP, RIOT_BOMB, TRACER -> new String[] {SHORT + ware.name()};
            case SPLIT -> new String[] {"55 40 " + ware.name()};
            case LASER -> new String[] {"0 100 laser"};
            case RIOT_CHARGE -> new String[] {ON_TARGET + "ton-of-dirt", "90 1 " + ware.name()};
            case SHIELD, DEFLECTOR -> new String[] {ON_TARGET};
            case PARACHUTE -> new String[] {ON_TARGET + "digger"};
            case GUIDANCE -> new String[] {"use " + ware.name(), "62 46"};
            case FUEL -> new String[] {"right 60"};
            case BATTERY -> new String[] {"use " + ware.name()};
            default -> new String[] {ON_TARGET + ware.name()};
        };
    }

    /** A level place for each tank, with a hill between them and a bank behind the target. */
    private static int height(int x) {
        double hill = x > 50 && x < 210 ? 19 * (1 - StrictMath.cos(2 * Math.PI * (x - 50) / 160)) : 0;
        return (int) (56 + hill + Math.max(0, x - 250) * 0.55);
    }

    private static Battle play(Battle start, String... moves) {
        Battle battle = start;
        for (String move : moves) {
            battle = new ScorchedRules().apply(battle, MoveText.read(move));
        }
        return battle;
    }
}
