package games.memory.model;

import games.core.Cell;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * How a finished game alone compares with perfect recall.
 *
 * @param perfectTurns what perfect recall needs on this deal, trying new cards in the order that the player did
 * @param missedPairs turns that failed although the first card's twin had been seen
 */
public record Review(int perfectTurns, int missedPairs) {
    public static Review of(Memory start, List<Cell> moves) {
        Set<Cell> seen = new LinkedHashSet<>();
        int missed = 0;
        for (int i = 0; i + 1 < moves.size(); i += 2) {
            Cell first = moves.get(i);
            Cell second = moves.get(i + 1);
            boolean twinSeen =
                    seen.stream().anyMatch(cell -> !cell.equals(first) && start.letter(cell) == start.letter(first));
            missed += twinSeen && start.letter(second) != start.letter(first) ? 1 : 0;
            seen.add(first);
            seen.add(second);
        }
        return new Review(perfectTurns(seen.stream().map(start::letter).iterator()), missed);
    }

    private static int perfectTurns(Iterator<Character> unseen) {
        Set<Character> known = new HashSet<>();
        int turns = 0;
        while (unseen.hasNext()) {
            turns++;
            char first = unseen.next();
            if (known.add(first)) {
                char second = unseen.next();
                // A second card that matches an older one gives a pair, which costs a turn to collect.
                turns += !known.add(second) && second != first ? 1 : 0;
            }
        }
        return turns;
    }
}
