package games.scorched.weapon;

import games.scorched.model.Player;
import games.scorched.model.Shot;

/**
 * A weapon or an item: one line of the arsenal's table.
 *
 * @param name as it is typed
 * @param title as it is shown
 * @param price of a bundle; 0 for the weapon that never runs out
 * @param issued how many each player has at the start of a match
 * @param strength a weapon's damage at the centre of its blast; for an item, see its family
 * @param reach see its family
 * @param color of its shell and its blast, as 0xRRGGBB
 * @param purpose what the shop says about it
 */
public record Ware(
        String name,
        String title,
        Family family,
        int price,
        int bundle,
        int issued,
        int radius,
        int strength,
        int reach,
        int color,
        String purpose) {
    /** Without a limit, a rich player could hoard enough batteries and shields to outlast any attack. */
    private static final int MOST_BUNDLES = 3;

    public boolean isFree() {
        return price == 0;
    }

    /** What a shot calls it: the weapon that never runs out goes without saying. */
    public String nameInShot() {
        return isFree() ? Shot.STANDARD : name;
    }

    /** How many a player can carry. */
    public int limit() {
        return MOST_BUNDLES * bundle;
    }

    public int ownedBy(Player player) {
        return player.stock().count(name);
    }

    public boolean isAvailableTo(Player player) {
        return isFree() || ownedBy(player) > 0;
    }

    /** Whether a player has both the money and the room for a bundle. */
    public boolean canBeBoughtBy(Player player) {
        return !isFree() && price <= player.account().cash() && ownedBy(player) + bundle <= limit();
    }
}
