package games.scorched.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * All that a player can see of a battle. Views and bots get this and no more.
 *
 * @param report the last move, unless there has been none
 */
public record Scene(World world, Turn turn, @Nullable Report report) {
    public Settings settings() {
        return world.settings();
    }

    public Phase phase() {
        return turn.phase();
    }

    /** Whose move it is. */
    public int seat() {
        return turn.seat();
    }

    public Player mover() {
        return world.player(turn.seat());
    }

    /** Seats from first place to last: by rounds won, and then by money earned. */
    public List<Integer> standings() {
        List<Integer> seats = new ArrayList<>();
        for (int seat = 0; seat < world.players().size(); seat++) {
            seats.add(seat);
        }
        seats.sort(Comparator.comparingInt((Integer seat) -> -account(seat).wins())
                .thenComparingInt(seat -> -account(seat).earned()));
        return seats;
    }

    /**
     * Who won a match that is over, unless it was drawn. Money parts players who are level on rounds, but not after
     * a last round that no one survived: a mutual kill must never turn into a win.
     */
    public OptionalInt winner() {
        List<Integer> standings = standings();
        Account first = account(standings.get(0));
        Account second = account(standings.get(1));
        boolean richer = first.earned() > second.earned() && !world.survivors().isEmpty();
        return first.wins() > second.wins() || richer ? OptionalInt.of(standings.get(0)) : OptionalInt.empty();
    }

    private Account account(int seat) {
        return world.player(seat).account();
    }
}
