package games.scorched.rules;

import games.scorched.model.Account;
import games.scorched.model.Event;
import games.scorched.model.Player;
import games.scorched.model.World;
import games.scorched.weapon.Arena;

/** What players are paid and fined under arsenal rules. Records replay against these figures. */
public final class Money {
    /** For taking the whole of a tank's health, and in proportion for less. */
    private static final int FULL_DAMAGE = 2000;

    public static final int KILL = 1000;
    private static final int SURVIVAL = 1000;

    /** Paid to everyone after a round, so that whoever lost it can still arm for the next. */
    private static final int WAGE = 3500;

    public static final int INTEREST_PERCENT = 5;

    private Money() {}

    /** An amount as it is shown: $12,500. */
    public static String text(int amount) {
        StringBuilder digits = new StringBuilder(Integer.toString(Math.abs(amount)));
        for (int comma = digits.length() - 3; comma > 0; comma -= 3) {
            digits.insert(comma, ',');
        }
        return (amount < 0 ? "-$" : "$") + digits;
    }

    /** Pays for the harm a shot did to others, and fines the same for what it did to the player who fired it. */
    static void payForShot(Arena arena, int seat) {
        World world = arena.world();
        Account account = world.player(seat).account();
        int amount = 0;
        for (Event event : arena.events()) {
            if (event instanceof Event.Damage damage) {
                int worth = damage.health() * FULL_DAMAGE / world.settings().health();
                amount += damage.seat() == seat ? -worth : worth;
            } else if (event instanceof Event.Death death) {
                amount += death.seat() == seat ? -KILL : KILL;
                account = death.seat() == seat ? account : account.withKill();
            }
        }
        Account paid = account.earn(amount);
        if (paid.cash() != account.cash()) {
            arena.note(new Event.Pay(arena.tick(), seat, paid.cash() - account.cash()));
        }
        arena.change(world.with(seat, world.player(seat).with(paid)));
    }

    static Player payForRound(Player player) {
        Account account = player.account();
        int interest = account.cash() * INTEREST_PERCENT / 100;
        return player.with(account.earn(interest + WAGE + (player.isAlive() ? SURVIVAL : 0)));
    }
}
