package games.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** One playing of a game: a start and the moves since. Undo, redo, resume and replay all move along this history. */
public final class Match<S, M> {
    /** Why no move is legal after the last. */
    public static final String OVER = "The game is over.";

    private static final int MOST_CHECKPOINTS = 256;

    private final Rules<S, M> rules;
    private final List<Seat> seats;
    private final long seed;
    private final List<M> moves = new ArrayList<>();
    private final List<S> checkpoints = new ArrayList<>();
    /** Only one state in this many is kept, so that a match of a million moves fits a small heap. */
    private int spacing = 1;

    private S state;
    private int played;

    public Match(Rules<S, M> rules, List<Seat> seats, long seed, S start) {
        this.rules = rules;
        this.seats = List.copyOf(seats);
        this.seed = seed;
        state = start;
        checkpoints.add(start);
    }

    /** Plays a move and forgets those that were undone. An illegal move is refused and changes nothing. */
    public void play(M move) {
        if (isOver()) {
            throw new RefusalException(OVER);
        }
        state = rules.apply(state, move);
        moves.subList(played, moves.size()).clear();
        checkpoints.subList(played / spacing + 1, checkpoints.size()).clear();
        moves.add(move);
        played++;
        if (played % spacing == 0) {
            checkpoints.add(state);
        }
        if (checkpoints.size() > MOST_CHECKPOINTS) {
            thinCheckpoints();
        }
    }

    private void thinCheckpoints() {
        for (int odd = 1; odd < checkpoints.size(); odd++) {
            checkpoints.remove(odd);
        }
        spacing *= 2;
    }

    /** Goes back or forward to the position after this many moves, from 0 to {@link #length}. */
    public void goTo(int moveCount) {
        state = stateAfter(moveCount);
        played = moveCount;
    }

    /** A match with the same moves played, and a future of its own. */
    public Match<S, M> copy() {
        Match<S, M> copy = new Match<>(rules, seats, seed, start());
        copy.moves.addAll(moves());
        copy.checkpoints.addAll(checkpoints.subList(1, played / spacing + 1));
        copy.spacing = spacing;
        copy.state = state;
        copy.played = played;
        return copy;
    }

    public S stateAfter(int moveCount) {
        Objects.checkIndex(moveCount, moves.size() + 1);
        int from = moveCount - moveCount % spacing;
        S result = checkpoints.get(moveCount / spacing);
        if (from <= played && played <= moveCount) {
            from = played;
            result = state;
        }
        for (M move : moves.subList(from, moveCount)) {
            result = rules.apply(result, move);
        }
        return result;
    }

    public S state() {
        return state;
    }

    public S start() {
        return checkpoints.get(0);
    }

    /** The moves that lead to the present state. */
    public List<M> moves() {
        return Collections.unmodifiableList(moves.subList(0, played));
    }

    /** The moves that were undone, in the order that they would be redone. */
    public List<M> undone() {
        return Collections.unmodifiableList(moves.subList(played, moves.size()));
    }

    /** How many moves lead to the present state. */
    public int played() {
        return played;
    }

    /** How many moves there are, counting those that can be redone. */
    public int length() {
        return moves.size();
    }

    public boolean isOver() {
        return rules.isOver(state);
    }

    public List<Seat> seats() {
        return seats;
    }

    public Seat seatToMove() {
        return seats.get(rules.seatToMove(state));
    }

    public long seed() {
        return seed;
    }

    /** Chance for the bot about to move. It depends on the seed and the move number alone. */
    public Rng rngForMove() {
        return Rng.stream(~seed, played);
    }
}
