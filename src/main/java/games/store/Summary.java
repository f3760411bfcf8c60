package games.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a match stands. It is written at the top of the record, so that lists and statistics need not replay the moves.
 *
 * @param variant what is being played, such as "English" or "5x8"; bests are kept for each variant
 * @param standing a few words on the position, such as "20 marbles left"
 * @param winners seats, counted from 0: none while the match goes on or if nobody won, several for a tie
 * @param score what a finished match is ranked by, if it can be ranked
 */
public record Summary(
        String variant,
        String standing,
        boolean over,
        List<Integer> winners,
        @Nullable Score score) {
    /**
     * A result where fewer is better.
     *
     * @param unit a singular noun, such as "turn"
     */
    public record Score(int value, String unit) {}

    public static Summary unfinished(String variant, String standing) {
        return new Summary(variant, standing, false, List.of(), null);
    }
}
