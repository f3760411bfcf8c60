package games.marble;

import games.core.Match;
import games.core.Rng;
import games.input.Choices;
import games.marble.model.Solitaire;
import games.marble.puzzle.Difficulty;
import games.marble.puzzle.Puzzle;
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
import java.util.Optional;
import java.util.stream.Stream;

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
        Puzzle puzzle = Puzzles.daily(LocalDate.now(ZoneId.systemDefault()));
        return Solitaire.start(puzzle.name(), puzzle.board());
    }

    private static Solitaire random(Difficulty level, Rng rng) {
        Puzzle puzzle = Puzzles.random(level, rng);
        return Solitaire.start(puzzle.name(), puzzle.board());
    }

    @Override
    public List<Field> fields(Arguments chosen) {
        return MarbleFields.of(chosen);
    }

    @Override
    public String rematchLabel(Match<Solitaire, ?> finished) {
        String name = finished.start().name();
        return isSolved(finished)
                        && (name.startsWith(BoardOptions.PUZZLE_NAME)
                                || randomLevel(name).isPresent())
                ? "next one"
                : "new game";
    }

    /** The same start again, unless it was a puzzle and is solved: then the next one. */
    @Override
    public Solitaire rematch(Match<Solitaire, ?> finished, Rng rng) {
        Solitaire start = finished.start();
        if (!isSolved(finished)) {
            return start;
        }
        List<Solitaire> puzzles =
                Puzzles.all().stream().map(BoardOptions::start).toList();
        int index = puzzles.stream().map(Solitaire::name).toList().indexOf(start.name());
        return randomLevel(start.name())
                .map(level -> random(level, rng))
                .orElse(index < 0 ? start : puzzles.get((index + 1) % puzzles.size()));
    }

    private static boolean isSolved(Match<Solitaire, ?> match) {
        return match.state().board().score() == 1;
    }

    /** A record keeps nothing of how its match was set up but the name. */
    private static Optional<Difficulty> randomLevel(String name) {
        return Stream.of(Difficulty.values())
                .filter(level -> Puzzles.randomName(level).equals(name))
                .findAny();
    }
}
