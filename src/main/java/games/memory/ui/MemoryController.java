package games.memory.ui;

import games.core.Cell;
import games.core.Seat;
import games.input.Direction;
import games.input.Key;
import games.input.Text;
import games.memory.model.Card;
import games.memory.model.Layout;
import games.memory.model.Memory;
import games.memory.model.Position;
import games.memory.model.Table;
import games.memory.model.Turn;
import games.play.Action;
import games.play.Controller;
import games.play.Host;
import games.render.Canvas;
import games.render.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Memory in full screen. */
public final class MemoryController implements Controller {
    static final long MISS_MILLIS = 2000;

    private static final long PAIR_MILLIS = 800;
    private static final long FLIP_MILLIS = 180;
    private static final int SCOREBOARD_WIDTH = 20;

    private final Host<Memory, Cell> host;
    private Cell cursor = new Cell(0, 0);

    public MemoryController(Host<Memory, Cell> host) {
        this.host = host;
    }

    @Override
    public Size smallest() {
        Size cards = TableView.smallest(table().layout());
        return new Size(
                Math.max(44, cards.width() + SCOREBOARD_WIDTH + 1),
                Math.max(cards.height(), host.match().seats().size() + 8));
    }

    @Override
    public void draw(Canvas room, long elapsed) {
        Canvas area = room.middle(room.height() * 4, room.height());
        int side = Math.max(SCOREBOARD_WIDTH, area.width() / 6);
        Table table = table();
        TableView view = new TableView(area.region(1, 0, area.width() - side - 1, area.height()), table.layout());
        for (Cell cell : table.layout().cells()) {
            Canvas place = view.place(cell);
            drawCard(place, cell, elapsed);
            if (host.awaitsPerson()) {
                place.onClick(() -> {
                    cursor = cell;
                    host.play(cell);
                });
            }
        }
        view.drawRulers(host.awaitsPerson() ? cursor : null);
        Optional<Turn> showing = table.justEnded().filter(turn -> elapsed != AT_REST || host.isReplay());
        Scoreboard.draw(
                area.region(area.width() - side - 1, 0, side, area.height()),
                table,
                host.match().seats(),
                showing.map(Turn::seat).orElse(table.isEmpty() ? -1 : table.seatToMove()),
                news());
    }

    /** The card just chosen flips up; at the end of a turn both are held, then flip back or shrink away. */
    private void drawCard(Canvas place, Cell cell, long elapsed) {
        Card turned = table().cardAsTurned(cell);
        boolean ended = table().justEnded().filter(turn -> turn.includes(cell)).isPresent();
        long closing = animationMillis() - flipMillis();
        if (elapsed < flipMillis()
                && cell.equals(host.match().moves().get(host.match().played() - 1))) {
            flip(place, Card.Blank.FACE_DOWN, turned, elapsed);
        } else if (host.isReplay() || elapsed < closing) {
            CardView.draw(place, turned, 1);
        } else if (ended && elapsed != AT_REST) {
            flip(place, turned, table().card(cell), elapsed - closing);
        } else {
            CardView.draw(place, table().card(cell), 1);
        }
    }

    private static void flip(Canvas place, Card from, Card to, long elapsed) {
        double side = Math.cos(Math.PI * elapsed / FLIP_MILLIS);
        CardView.draw(place, side > 0 ? from : to, Math.abs(side));
    }

    /** It never names a letter, which would still be there to read once the cards had turned back. */
    private String news() {
        return table().justEnded()
                .map(turn -> table().isEmpty() ? "The last pair!" : turn.isPair() ? "A match!" : "No match.")
                .orElse("");
    }

    @Override
    public long animationMillis() {
        return flipMillis()
                + table().justEnded()
                        .map(turn -> flipMillis() + (turn.isPair() || host.isReplay() ? PAIR_MILLIS : MISS_MILLIS))
                        .orElse(0L);
    }

    private long flipMillis() {
        return host.look().animated() ? FLIP_MILLIS : 0;
    }

    @Override
    public long botPauseMillis() {
        return table().first() == null ? 450 : 750;
    }

    @Override
    public String prompt() {
        return Narration.prompt(table());
    }

    @Override
    public void enter(String typed) {
        Cell cell = Position.parse(typed);
        host.play(cell);
        cursor = cell;
    }

    @Override
    public List<Action> actions() {
        if (table().isEmpty()) {
            return List.of();
        }
        return List.of(
                Action.arrows("move", "Move the cursor", this::move),
                Action.of(Key.ENTER, "turn up", "Turn the card up (Space too)", () -> host.play(cursor))
                        .or(Key.SPACE),
                Action.typing("type a position", "Type a position, such as 07, then Enter"));
    }

    private void move(Direction way) {
        Layout layout = table().layout();
        cursor = new Cell(
                Math.floorMod(cursor.row() + way.dy(), layout.rows()),
                Math.floorMod(cursor.column() + way.dx(), layout.columns()));
    }

    @Override
    public List<String> result() {
        List<Seat> seats = host.match().seats();
        List<String> lines = new ArrayList<>();
        if (seats.size() == 1) {
            lines.add("Cleared in " + Text.count(table().turns(), "turn") + ", "
                    + Text.clock(host.live().seconds()));
            lines.addAll(Narration.review(host.match()));
        } else {
            lines.add(Narration.verdict(table(), seats));
            lines.addAll(Narration.scores(table(), seats));
        }
        return lines;
    }

    @Override
    public boolean closesWhenOver() {
        return true;
    }

    private Table table() {
        return host.state().table();
    }
}
