package games.core;

/**
 * A game's rules, as pure functions.
 *
 * @param <S> a state of the game; immutable
 * @param <M> a move
 */
public interface Rules<S, M> {
    /** Returns the state after a move, or throws {@link RefusalException} with the reason the move is illegal. */
    S apply(S state, M move);

    boolean isOver(S state);

    /** Whose move it is, counting seats from 0. */
    int seatToMove(S state);
}
