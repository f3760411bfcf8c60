package games.marble.model;

import org.jspecify.annotations.Nullable;

/**
 * A game of Marble Solitaire.
 *
 * @param name what was set up, such as "English" or "Puzzle: Cross"
 * @param moves how many moves were made, a chain of jumps by one marble being one
 */
public record Solitaire(String name, Board board, @Nullable Jump lastJump, int moves) {
    public static Solitaire start(String name, Board board) {
        return new Solitaire(name, board, null, 0);
    }
}
