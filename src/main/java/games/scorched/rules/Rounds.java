package games.scorched.rules;

import games.core.Rng;
import games.scorched.model.Battle;
import games.scorched.model.Event.Cause;
import games.scorched.model.Land;
import games.scorched.model.Phase;
import games.scorched.model.Player;
import games.scorched.model.Settings;
import games.scorched.model.Tank;
import games.scorched.model.Turn;
import games.scorched.model.World;
import games.scorched.weapon.Arena;
import java.util.ArrayList;
import java.util.List;

/** How a round begins, passes from player to player and ends. */
public final class Rounds {
    /** From this lap on, an arsenal round is hurried to its end by a storm that grows with every lap. */
    public static final int STORM_LAP = 20;

    private static final int STORM_PERCENT_PER_LAP = 10;

    /** The wind keeps to a round's prevailing strength, give or take this fraction of the strongest wind. */
    private static final int GUST_FRACTION = 8;

    private Rounds() {}

    /** The first turn of a round. The first shot passes one seat along each round. */
    static Turn opening(int round, int shots, int players) {
        return new Turn(Phase.BATTLE, round, 0, shots, (round - 1) % players);
    }

    /** Puts fresh tanks on a land. Players keep what they own. */
    static World deploy(Settings settings, Land land, List<Player> players) {
        List<Player> deployed = new ArrayList<>();
        for (int seat = 0; seat < players.size(); seat++) {
            int x = land.columns().get(seat);
            Tank tank = new Tank(x, land.ground().at(x) + 1, settings.health());
            Player old = players.get(seat);
            Player player = new Player(tank, old.stock(), old.account().inNewRound(), null);
            deployed.add(settings.isClassic() ? player : Gear.shielded(settings, player));
        }
        return new World(settings, land, land.ground(), deployed, 0);
    }

    static int wind(Battle battle, Turn turn) {
        int strongest = battle.scene().settings().wind();
        int gust = strongest / GUST_FRACTION;
        int prevailing = Rng.stream(battle.chance(), -turn.round()).between(gust - strongest, strongest - gust);
        return prevailing + Rng.stream(battle.chance(), 2L * turn.shots()).between(-gust, gust);
    }

    /** Chance for the shot about to be fired, which is independent of the wind's. */
    static Rng scatter(Battle battle) {
        return Rng.stream(battle.chance(), 2L * battle.scene().turn().shots() + 1);
    }

    /** Hands the turn to the next living player, or ends the round if no two are left. */
    static Turn pass(Arena arena, Turn turn) {
        Turn next = next(arena.world(), turn);
        if (next.lap() > turn.lap() && next.lap() >= STORM_LAP && isContested(arena.world())) {
            storm(arena, next.lap());
            next = next(arena.world(), turn);
        }
        return isContested(arena.world()) ? next : end(arena, turn);
    }

    private static boolean isContested(World world) {
        return world.survivors().size() > 1;
    }

    private static Turn next(World world, Turn turn) {
        int players = world.players().size();
        int first = opening(turn.round(), 0, players).seat();
        int seat = turn.seat();
        int lap = turn.lap();
        do {
            seat = (seat + 1) % players;
            lap += seat == first ? 1 : 0;
        } while (!world.player(seat).isAlive() && seat != turn.seat());
        return new Turn(Phase.BATTLE, turn.round(), lap, turn.shots(), seat);
    }

    private static void storm(Arena arena, int lap) {
        Settings settings = arena.world().settings();
        if (!settings.isClassic()) {
            int percent = (lap - STORM_LAP + 1) * STORM_PERCENT_PER_LAP;
            for (int seat : arena.world().survivors()) {
                arena.hurt(seat, Cause.STORM, (int) Math.ceil(settings.health() * percent / 100.0), 0);
            }
        }
    }

    private static Turn end(Arena arena, Turn turn) {
        Settings settings = arena.world().settings();
        for (int seat = 0; seat < arena.world().players().size(); seat++) {
            Player player = arena.world().player(seat);
            player = player.isAlive() ? player.with(player.account().withWin()) : player;
            arena.change(arena.world().with(seat, settings.isClassic() ? player : Money.payForRound(player)));
        }
        return turn.round() == settings.rounds() ? turn.to(Phase.OVER, turn.seat()) : turn.to(Phase.SHOP, 0);
    }
}
