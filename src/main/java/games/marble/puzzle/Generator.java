package games.marble.puzzle;

import games.core.Cell;
import games.core.Rng;
import games.marble.model.Board;
import games.marble.model.EnglishBoard;
import games.marble.model.EuropeanBoard;
import games.marble.model.Jump;
import games.marble.model.Shape;
import games.marble.model.StandardBoard;
import games.marble.model.TriangularBoard;
import games.marble.solver.Odds;
import java.util.ArrayList;
import java.util.List;

/** Makes puzzles by taking jumps back from a single marble, so that each has a solution. */
final class Generator {
    private static final List<StandardBoard> BOARDS =
            List.of(new EnglishBoard(), new EuropeanBoard(), new TriangularBoard(6));

    private Generator() {}

    static Board generate(Difficulty difficulty, Rng rng) {
        int fewest = switch (difficulty) {
            case EASY -> 7;
            case MEDIUM -> 10;
            case HARD -> 13;
        };
        while (true) {
            Board board = grow(rng.pick(BOARDS).shape(), rng.between(fewest, fewest + 2), rng);
            if (board.score() >= fewest && Difficulty.of(Odds.ofRandomWin(board)) == difficulty) {
                return board;
            }
        }
    }

    /** Stops short of the number of marbles if no jump is left to take back. */
    private static Board grow(Shape shape, int count, Rng rng) {
        // Taking a jump back is making that jump with marbles and holes exchanged.
        Board negative = Board.full(shape, rng.pick(shape.cells()));
        for (int marbles = 1; marbles < count && negative.hasJump(); marbles++) {
            Jump jump = rng.pick(negative.jumps());
            negative = negative.after(jump);
        }
        List<Cell> marbles = new ArrayList<>();
        for (Cell cell : shape.cells()) {
            if (negative.isEmpty(cell)) {
                marbles.add(cell);
            }
        }
        return Board.of(shape, marbles);
    }
}
