package games.memory.ui;

import static org.assertj.core.api.Assertions.assertThat;

import games.core.Cell;
import games.play.screen.Screen;
import games.render.Columns;
import games.testing.Run;
import games.testing.Stand;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryUiTest {
    private static final String SMALL = "--rows 2 --columns 2";

    @TempDir
    Path folder;

    private Stand stand(String options) {
        return new Stand(folder, Stand.ASCII).play("memory", options, 1);
    }

    @Test
    void theDialogueFromFirstQuestionToWinner() {
        String out = Run.in(folder, "memory --seed 1 " + SMALL, "9\n2\nq\n\n00\n01\n\n00\n11\n01\n10\n")
                .ok();
        assertThat(out).isEqualTo("""
                Memory. Type help for the rules, or q to quit.
                How many players? (1-8)
                Invalid input: The number of players must be a whole number from 1 to 8, not "9".
                How many players? (1-8)
                Name of player 1:
                Name of player 2:
                Find the pairs. Pick a card by its row and column, from 00 to 11. q quits.
                * *
                * *

                q's turn.
                Select a card:
                A *
                * *

                Select another card:
                A B
                * *

                No match: A and B.
                * *
                * *

                Player 2's turn.
                Select a card:
                A *
                * *

                Select another card:
                A *
                * A

                A match! Player 2 takes the pair of A.
                  *
                * \s

                Player 2's turn.
                Select a card:
                  B
                * \s

                Select another card:
                  B
                B \s

                A match! Player 2 takes the pair of B.
                Final scores:
                Player 2: 2
                q: 0
                Winner: Player 2
                Turns: 3
                """);
    }

    @Test
    void eachBadPositionHasItsOwnReason() {
        Run run = Run.in(folder, "memory --name Ann --seed 1 " + SMALL, "00\n11\n123\na1\n20\n02\n00\n01\n01\n");
        assertThat(run.all("^Invalid position: (.+)$"))
                .containsExactly(
                        "\"123\" is the wrong length: type two digits, such as 01.",
                        "\"a1\" is not digits: type the row, then the column.",
                        "Row 2 is too large: the last row is 1.",
                        "Column 2 is too large: the last column is 1.",
                        "That card has been removed.",
                        "That card is already face up.");
    }

    @Test
    void theTableAt80By24() {
        assertThat(stand("--name Ann --name Bob").type("12\n").pass(1000).text())
                .isEqualTo("""
                                                  Memory - 5x8
                     0      1      2      3      4      5      6      7
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+
                 0 | * |  | * |  | * |  | * |  | * |  | * |  | * |  | * |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+  +- Pairs ----------+
                                                                           | >Ann          0  |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+  |                  |
                 1 | * |  | * | [| G |] | * |  | * |  | * |  | * |  | * |  |                  |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+  |                  |
                                                                           |  Bob          0  |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+  |                  |
                 2 | * |  | * |  | * |  | * |  | * |  | * |  | * |  | * |  |                  |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+  |                  |
                                                                           | ---------------- |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+  |  Turns        0  |
                 3 | * |  | * |  | * |  | * |  | * |  | * |  | * |  | * |  |  Pairs left  20  |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+  |                  |
                                                                           |                  |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+  +------------------+
                 4 | * |  | * |  | * |  | * |  | * |  | * |  | * |  | * |
                   +---+  +---+  +---+  +---+  +---+  +---+  +---+  +---+

                 Select another card: _
                 <v^> move  Enter turn up  0-9 type a position  m menu           ? help  q quit
                """);
    }

    @Test
    void aMissShowsForTwoSecondsAndThenLeavesNoTrace() {
        Stand stand = stand("--players 1 " + SMALL).type("00\n01\n").pass(2100);
        assertThat(stand.text()).containsPattern("\\| +A +\\|").containsPattern("\\| +B +\\|");
        assertThat(stand.pass(300).text()).doesNotContainPattern("\\b[AB]\\b");
        assertThat(stand.stage().advance()).isEqualTo(Screen.IDLE);
    }

    @Test
    void aKeyHidesAMissAndIsNotLost() {
        Stand stand = stand("--players 1 " + SMALL).type("00\n01\n").pass(500).type("1");
        assertThat(stand.text()).contains("Select a card: 1_").doesNotContainPattern("\\b[AB]\\b");
    }

    @Test
    void enterOnAMissOnlyTurnsItBack() {
        Stand stand = stand("--players 2 " + SMALL).type("\nl\n").pass(500);
        assertThat(stand.text()).doesNotContain("Select a card:");
        assertThat(stand.type("\n").text()).contains("Select a card:").doesNotContainPattern("\\b[AB]\\b");
    }

    @Test
    void clickingAFaceUpCardOnlySaysWhyNot() {
        Stand stand = stand("--players 1").click(5, 3).click(5, 3).click(5, 3);
        assertThat(stand.live().match().moves()).isEqualTo(List.of(new Cell(0, 0)));
        assertThat(stand.text()).contains("Select another card:", "already face up");
    }

    @Test
    void theCursorWrapsAndKnowsHjkl() {
        assertThat(stand("--players 1").type("hk ").live().match().moves()).isEqualTo(List.of(new Cell(4, 7)));
    }

    @Test
    void botsAreSlowEnoughToFollowAndCannotBePlayedFor() {
        Stand stand = stand("--players 0 --bot hard").pass(1000);
        assertThat(stand.live().match().played()).isEqualTo(1);
        assertThat(stand.type("00\n").text()).contains("Wait: it is Hard bot's turn.");
    }

    @Test
    void theEndScreenReviewsAGameAloneAndOffersAnother() {
        Stand stand = stand("--players 1 " + SMALL).type("00\n11\n01\n10\n").pass(5000);
        assertThat(stand.text())
                .contains("Cleared in 2 turns", "Perfect recall needs 2 turns", "n new game  v replay  m menu");
        assertThat(stand.type("n").live().match().played()).isZero();
    }

    @Test
    void wideNamesLeaveTheScoreboardStraight() {
        List<String> rows = new Stand(folder, Stand.COLOR)
                .play("memory", "--name 漢字漢字漢字漢字漢字 --name Bob", 1)
                .rows();
        assertThat(rows.stream()
                        .filter(row -> row.contains("漢") || row.contains("Bob"))
                        .map(Columns::width))
                .containsExactly(79, 79);
    }
}
