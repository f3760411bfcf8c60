package games.scorched.rules;

import games.core.RefusalException;
import games.scorched.model.Player;
import games.scorched.weapon.Ware;

/** Buying and returning, a bundle at a time. */
final class Shop {
    private Shop() {}

    static Player buy(Player player, Ware ware) {
        if (ware.canBeBoughtBy(player)) {
            return trade(player, ware, 1);
        } else if (ware.isFree()) {
            throw new RefusalException(ware.title() + " is free, and you never run out.");
        } else if (ware.price() > player.account().cash()) {
            throw new RefusalException(ware.title() + " costs " + Money.text(ware.price()) + ", and you have "
                    + Money.text(player.account().cash()) + ".");
        }
        throw new RefusalException("No room for more: " + ware.title() + " is limited to " + ware.limit() + ".");
    }

    static Player sell(Player player, Ware ware) {
        if (ware.ownedBy(player) < ware.bundle()) {
            throw new RefusalException("You have no whole bundle of " + ware.title() + " to sell.");
        }
        return trade(player, ware, -1);
    }

    private static Player trade(Player player, Ware ware, int bundles) {
        return player.with(player.account().spend(bundles * ware.price()))
                .stocked(ware.name(), bundles * ware.bundle());
    }
}
