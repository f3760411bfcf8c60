package games.memory.ui;

import games.core.Cell;
import games.core.Match;
import games.core.Seat;
import games.input.Text;
import games.memory.model.Memory;
import games.memory.model.Review;
import games.memory.model.Table;
import games.memory.model.Turn;
import java.util.List;

/** The sentences that both modes use. */
public final class Narration {
    private Narration() {}

    static String prompt(Table table) {
        return table.first() == null ? "Select a card:" : "Select another card:";
    }

    static String outcome(Turn turn, List<Seat> seats) {
        return turn.isPair()
                ? "A match! " + seats.get(turn.seat()).name() + " takes the pair of "
                        + turn.first().letter() + "."
                : "No match: " + turn.first().letter() + " and " + turn.second().letter() + ".";
    }

    public static String verdict(Table table, List<Seat> seats) {
        List<String> names =
                table.leaders().stream().map(seat -> seats.get(seat).name()).toList();
        return (names.size() == 1 ? "Winner: " : "Tie: ") + String.join(", ", names);
    }

    static List<String> scores(Table table, List<Seat> seats) {
        return table.ranking().stream()
                .map(seat -> seats.get(seat).name() + ": " + table.score(seat))
                .toList();
    }

    /** How a game alone compares with perfect recall. */
    static List<String> review(Match<Memory, Cell> match) {
        Review review = Review.of(match.start(), match.moves());
        return List.of(
                "Perfect recall needs " + Text.count(review.perfectTurns(), "turn") + " on this deal.",
                review.missedPairs() == 0
                        ? "No known pair was missed."
                        : "Known pairs missed: " + review.missedPairs() + ".");
    }
}
