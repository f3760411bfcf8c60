package games.play.plain;

import games.core.Match;
import games.core.RefusalException;
import games.core.Seat;
import games.play.Dialogue;
import games.play.Farewell;
import games.play.Game;
import games.play.LiveMatch;
import games.play.Suite;
import games.play.setup.Seats;
import games.play.stats.Archive;
import games.play.stats.Bests;
import games.render.Look;
import games.terminal.Console;
import games.terminal.QuitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays or replays any game through its {@link Dialogue}. */
public final class PlainLoop {
    private final Suite suite;
    private final Console console;
    private final Look look;

    public PlainLoop(Suite suite, Console console, Look look) {
        this.suite = suite;
        this.console = console;
        this.look = look;
    }

    /** Asks who is playing, or returns nothing if the player leaves instead. */
    public Optional<List<Seat>> askSeats(Game<?, ?> game) {
        console.setHelp(game.about().rules());
        console.print(game.about().title() + ". Type help for the rules, or q to quit.");
        try {
            return Optional.of(Seats.complete(game.setup().askSeats(console), game.setup()));
        } catch (QuitException e) {
            return Optional.empty();
        }
    }

    /** Plays a match and any rematches. Returns whether every move that should have been saved was. */
    public <S, M> boolean play(LiveMatch<S, M> first) {
        LiveMatch<S, M> live = first;
        boolean saved = true;
        while (true) {
            Dialogue<M> dialogue = live.game().dialogue(live, console, look);
            List<String> help = new ArrayList<>(live.game().about().rules());
            help.addAll(dialogue.instructions());
            console.setHelp(help);
            boolean again = false;
            try {
                playToEnd(live, dialogue);
                again = dialogue.askRematch();
            } catch (QuitException e) {
                if (!live.match().isOver()) {
                    dialogue.showQuit();
                    Farewell.howToResume(live, console);
                }
            }
            live.takeNotice().ifPresent(console::warn);
            saved &= live.failure().isEmpty();
            if (!again) {
                return saved;
            }
            live = live.rematch();
        }
    }

    private <S, M> void playToEnd(LiveMatch<S, M> live, Dialogue<M> dialogue) {
        boolean wasOver = live.match().isOver();
        console.explain(dialogue.instructions());
        dialogue.showPosition();
        while (!live.match().isOver()) {
            if (live.match().seatToMove().isBot()) {
                live.playBot();
            } else {
                personMoves(live, dialogue);
            }
            live.takeNotice().ifPresent(console::warn);
            dialogue.showMove();
        }
        dialogue.showResult();
        if (suite.recording() && !wasOver) {
            Bests.announce(live.header(), Archive.of(suite)).ifPresent(console::print);
        }
    }

    private <S, M> void personMoves(LiveMatch<S, M> live, Dialogue<M> dialogue) {
        while (true) {
            try {
                live.play(dialogue.ask());
                return;
            } catch (RefusalException e) {
                console.print(dialogue.complaint() + e.reason());
            }
        }
    }

    /** Prints every position of a match, and reads nothing. */
    public <S, M> void replay(LiveMatch<S, M> live) {
        Match<S, M> match = live.match();
        Dialogue<M> dialogue = live.game().dialogue(live, console, look);
        match.goTo(0);
        dialogue.showPosition();
        while (match.played() < match.length()) {
            match.goTo(match.played() + 1);
            dialogue.showMove();
        }
        if (match.isOver()) {
            dialogue.showResult();
        }
    }
}
