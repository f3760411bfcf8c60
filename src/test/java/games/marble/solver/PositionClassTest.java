package games.marble.solver;

import static org.assertj.core.api.Assertions.assertThat;

import games.core.Cell;
import games.core.Rng;
import games.marble.model.Board;
import games.marble.model.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;

class PositionClassTest {
    @Test
    void theEuropeanCentreCannotBeWon() {
        assertThat(PositionClass.of(Boards.EUROPEAN).allowsOne()).isFalse();
        assertThat(PositionClass.of(Boards.EUROPEAN).fewestMarbles()).isEqualTo(2);
        assertThat(PositionClass.of(Boards.ENGLISH).fewestMarbles()).isEqualTo(1);
    }

    @Test
    void noJumpChangesTheClass() {
        for (Board start : List.of(Boards.ENGLISH, Boards.triangle(8))) {
            Board later = Boards.afterRandomPlay(start, 12, new Rng(1));

            assertThat(PositionClass.of(later).finishes())
                    .isEqualTo(PositionClass.of(start).finishes());
        }
    }

    @Test
    void theHoleItNamesIsNearAndCanReallyBeWon() {
        assertThat(PositionClass.winnableHole(Boards.EUROPEAN.shape(), Boards.CENTRE))
                .contains(new Cell(3, 4));
        for (Board board : List.of(Boards.EUROPEAN, Boards.triangle(4), Boards.triangle(7))) {
            Shape shape = board.shape();
            for (Cell near : shape.cells()) {
                Board start = Board.full(
                        shape, PositionClass.winnableHole(shape, near).orElseThrow());

                assertThat(Solver.solve(start, null, Boards.AMPLE).marblesLeft())
                        .isEqualTo(1);
            }
        }
    }

    @Test
    void aBoardTooSmallToWinHasNoSuchHole() {
        assertThat(PositionClass.winnableHole(Boards.triangle(3).shape(), new Cell(1, 1)))
                .isEmpty();
    }
}
