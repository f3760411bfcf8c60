package games.play;

import games.core.Match;
import games.render.Look;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a {@link Controller} can ask of the screen it is in. */
public interface Host<S, M> {
    LiveMatch<S, M> live();

    default Match<S, M> match() {
        return live().match();
    }

    default S state() {
        return match().state();
    }

    Look look();

    boolean isReplay();

    /** Whether a person may move now. If not, draw no cursor and take no clicks. */
    default boolean awaitsPerson() {
        return !isReplay() && !match().isOver() && !match().seatToMove().isBot();
    }

    /** Plays a person's move, saves it and starts its animation. An illegal move is refused. */
    void play(M move);

    /** Undoes or redoes up to this number of moves. */
    void goTo(int moveCount);

    /** Whether the key or click being handled has just cut an animation short. */
    boolean skipped();

    /** Shows a remark beside the prompt until the next key. */
    void say(String remark);

    /** Runs slow work on another thread, then hands over its result on this one. Cancelling interrupts it. */
    <T> Future<?> inBackground(Supplier<T> work, Consumer<T> then);
}
