package games.scorched.model;

import org.jspecify.annotations.Nullable;

/**
 * One side in a battle. Its name belongs to its seat.
 *
 * @param attempt the last shot in this round, if there has been one
 */
public record Player(
        Tank tank, Stock stock, Account account, @Nullable Attempt attempt) {
    public boolean isAlive() {
        return tank.isAlive();
    }

    public Player with(Tank changed) {
        return new Player(changed, stock, account, attempt);
    }

    public Player with(Account changed) {
        return new Player(tank, stock, changed, attempt);
    }

    public Player with(Attempt latest) {
        return new Player(tank, stock, account, latest);
    }

    /** With more of something, or fewer. */
    public Player stocked(String name, int change) {
        return new Player(tank, stock.plus(name, change), account, attempt);
    }
}
