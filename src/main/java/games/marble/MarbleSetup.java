package games.marble;

import games.core.Match;
import games.core.Rng;
import games.input.Choices;
import games.marble.model.Solitaire;
import games.marble.puzzle.Difficulty;
import games.marble.puzzle.Puzzles;
import games.play.setup.Arguments;
import games.play.setup.Dealer;
import games.play.setup.Field;
import games.play.setup.Option;
import games.play.setup.Setup;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** A board, a built-in puzzle, a random one or the day's. */
final class MarbleSetup implements Setup<Solitaire> {
    static final Option RANDOM = Option.of("--random LEVEL", "A new puzzle that can be won: easy, medium or hard.")
            .among(Choices.names(Difficulty.values()));
    static final Option DAILY = Option.of("--daily", "Today's puzzle, the same for everyone.");

    @Override
    public int mostSeats() {
        return 1;
    }

    @Override
    public List<Option> options() {
        List<Option> options = new ArrayList<>(BoardOptions.ALL);
        options.addAll(List.of(RANDOM, DAILY));
        return options;
    }

    @Override
    public Dealer<Solitaire> read(Arguments arguments) {
        if (arguments.has(RANDOM)) {
            arguments.forbid(BoardOptions.ALL, RANDOM.name());
            arguments.forbid(List.of(DAILY), RANDOM.name());
            Difficulty level = arguments.choice(RANDOM, "level", Difficulty.EASY);
            return (seats, rng) -> random(level, rng);
        }
        Solitaire start = arguments.has(DAILY) ? daily(arguments) : BoardOptions.read(arguments);
        return (seats, rng) -> start;
    }

    private static Solitaire daily(Arguments arguments) {
        arguments.forbid(BoardOptions.ALL, DAILY.name());
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        return Solitaire.start("Daily " + today, Puzzles.daily(today).board());
    }

    private static Solitaire random(Difficulty level, Rng rng) {
        return Solitaire.start(randomName(level), Puzzles.random(level, rng).board());
    }

    private static String randomName(Difficulty level) {
        return "Random " + Choices.name(level);
    }

    @Override
    public List<Field> fields(Arguments chosen) {
        return MarbleFields.of(chosen);
    }

    /** The same start again, unless it was a puzzle and is solved: then the next one. */
    @Override
    public Solitaire rematch(Match<Solitaire, ?> finished, Rng rng) {
        Solitaire start = finished.start();
        if (finished.state().board().score() == 1) {
            for (Difficulty level : Difficulty.values()) {
                if (start.name().equals(randomName(level))) {
                    return random(level, rng);
                }
            }
            List<Solitaire> puzzles =
                    Puzzles.all().stream().map(BoardOptions::start).toList();
            int index = puzzles.stream().map(Solitaire::name).toList().indexOf(start.name());
            return index < 0 ? start : puzzles.get((index + 1) % puzzles.size());
        }
        return start;
    }
}
