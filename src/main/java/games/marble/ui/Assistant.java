package games.marble.ui;

import games.marble.model.Board;
import games.marble.model.Jump;
import games.marble.model.Solitaire;
import games.marble.solver.Verdict;
import games.play.Host;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hints, the coach and "show me" in full screen. All the thinking is in the background, so no key waits for it. */
final class Assistant {
    private static final Duration THINKING = Duration.ofSeconds(3);

    private final Host<Solitaire, Jump> host;
    private final Coach coach;
    private final List<Future<?>> thinking = new ArrayList<>();
    private @Nullable Future<?> settling;
    private @Nullable Jump hint;
    private OptionalInt lastAtPar = OptionalInt.empty();
    private boolean coaching;
    private boolean showing;

    Assistant(Host<Solitaire, Jump> host) {
        this.host = host;
        coach = new Coach(host.match().start().board());
    }

    Coach coach() {
        return coach;
    }

    boolean isCoaching() {
        return coaching;
    }

    boolean isShowing() {
        return showing;
    }

    boolean isBusy() {
        return !thinking.isEmpty();
    }

    Optional<Jump> hint() {
        return Optional.ofNullable(hint);
    }

    /** Names the jump that lost par, once the coach has found it. */
    Optional<String> blame() {
        boolean found =
                lastAtPar.isPresent() && lastAtPar.getAsInt() < host.match().played();
        return found ? Optional.of(Coach.blame(host.match().moves(), lastAtPar.getAsInt())) : Optional.empty();
    }

    /** Drops what was being thought about the old position, and starts on the new. */
    void changed() {
        stopThinking();
        hint = null;
        lastAtPar = OptionalInt.empty();
        showing &= !host.match().isOver();
        if (settling == null) {
            settling = host.inBackground(this::settle, par -> {});
        }
        if (coaching) {
            // Looking back over a finished game is no help in it, unless play then goes on.
            if (!host.match().isOver()) {
                host.live().noteHelp();
            }
            judgePosition();
        }
    }

    private int settle() {
        coach.settle(THINKING);
        return coach.par();
    }

    void toggleCoach() {
        coaching = !coaching;
        changed();
    }

    private void judgePosition() {
        Board board = host.state().board();
        List<Jump> played = List.copyOf(host.match().moves());
        think(() -> coach.judge(board, THINKING), verdict -> {
            if (verdict == Verdict.NO) {
                think(() -> coach.lastAtPar(played, THINKING), found -> lastAtPar = found);
            } else if (verdict == Verdict.YES) {
                judgeJumps(board, board.jumps().iterator());
            }
        });
    }

    /** One at a time, so that each tick or cross appears as soon as it is known. */
    private void judgeJumps(Board board, Iterator<Jump> jumps) {
        if (jumps.hasNext()) {
            Board after = board.after(jumps.next());
            think(() -> coach.judge(after, THINKING), verdict -> judgeJumps(board, jumps));
        }
    }

    void askHint(Consumer<Jump> then) {
        host.live().noteHelp();
        Board board = host.state().board();
        think(() -> coach.hint(board, THINKING), jump -> {
            hint = jump;
            then.accept(jump);
        });
    }

    void toggleShowing() {
        showing = !showing;
        stopThinking();
        showNext();
    }

    void stopShowing() {
        if (showing) {
            toggleShowing();
        }
    }

    void showNext() {
        if (showing) {
            askHint(host::play);
        }
    }

    void backToPar() {
        host.live().noteHelp();
        List<Jump> played = List.copyOf(host.match().moves());
        think(() -> coach.lastAtPar(played, THINKING), found -> {
            if (found.isEmpty()) {
                host.say("Where par was lost is not known yet.");
            } else if (found.getAsInt() == played.size()) {
                host.say(Coach.describe(Verdict.YES));
            } else {
                host.goTo(found.getAsInt());
                host.say("Back before " + played.get(found.getAsInt()) + ", which lost par.");
            }
        });
    }

    void close() {
        stopThinking();
        if (settling != null) {
            settling.cancel(true);
        }
    }

    private <T> void think(Supplier<T> work, Consumer<T> then) {
        thinking.add(host.inBackground(work, result -> {
            thinking.removeIf(Future::isDone);
            then.accept(result);
        }));
    }

    private void stopThinking() {
        thinking.forEach(task -> task.cancel(true));
        thinking.clear();
    }
}
