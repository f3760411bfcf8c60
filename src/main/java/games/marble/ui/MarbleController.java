package games.marble.ui;

import games.core.Cell;
import games.core.RefusalException;
import games.input.Direction;
import games.input.Key;
import games.input.Numbers;
import games.input.Pointer;
import games.input.Text;
import games.marble.model.Board;
import games.marble.model.Jump;
import games.marble.model.Solitaire;
import games.marble.solver.Verdict;
import games.play.Action;
import games.play.Controller;
import games.play.Host;
import games.render.Canvas;
import games.render.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Marble Solitaire in full screen. */
public final class MarbleController implements Controller {
    private static final long JUMP_MILLIS = 220;
    private static final long SHOWN_JUMP_MILLIS = 650;
    private static final int SIDE_WIDTH = 32;

    private final Host<Solitaire, Jump> host;
    private final BoardView view = new BoardView();
    private final Helper helper;
    private final Cursor cursor;
    private @Nullable Cell selected;
    /** The numbers of a jump that is being typed over several lines. */
    private List<String> pending = List.of();

    public MarbleController(Host<Solitaire, Jump> host) {
        this.host = host;
        helper = new Helper(host);
        List<Jump> jumps = board().jumps();
        cursor = new Cursor(
                board().shape(),
                jumps.isEmpty() ? board().shape().cells().get(0) : jumps.get(0).from());
    }

    @Override
    public Size smallest() {
        return new Size(SIDE_WIDTH + 20, 13);
    }

    @Override
    public void draw(Canvas room, long elapsed) {
        Canvas area = stage(room);
        double progress = host.look().animated() ? Math.min(1, (double) elapsed / JUMP_MILLIS) : 1;
        view.draw(
                area.region(0, 0, area.width() - SIDE_WIDTH - 1, area.height()),
                host.state(),
                progress,
                marks(),
                this::point);
        SidePanel.draw(side(room), host.match(), helper, host.awaitsPerson() ? cursor.cell() : null);
    }

    /** In a wide window the board and its panel stay together, unless the board needs the room. */
    private Canvas stage(Canvas room) {
        return room.middle(Math.max(room.height() * 2 + 20, board().shape().span() + 8) + SIDE_WIDTH, room.height());
    }

    private Canvas side(Canvas room) {
        Canvas area = stage(room);
        return area.region(area.width() - SIDE_WIDTH - 1, 0, SIDE_WIDTH, area.height())
                .middle(SIDE_WIDTH, 21);
    }

    @Override
    public Canvas resultArea(Canvas area) {
        Canvas side = side(area);
        return side.region(0, SidePanel.SCORE_ROWS, side.width(), side.height() - SidePanel.SCORE_ROWS);
    }

    private Marks marks() {
        if (!host.awaitsPerson() || helper.isShowing()) {
            return Marks.NONE;
        }
        Map<Cell, Character> signs = new HashMap<>();
        if (helper.isCoaching() && helper.coach().known(board()) == Verdict.YES) {
            // With a marble selected its own jumps are marked; otherwise each marble is, by the best of its jumps.
            for (Jump jump : selected == null ? board().jumps() : selectedJumps()) {
                Verdict verdict = helper.coach().known(board().after(jump));
                char sign = verdict == Verdict.YES ? Marks.KEEPS : verdict == Verdict.NO ? Marks.LOSES : Marks.UNKNOWN;
                signs.merge(
                        selected == null ? jump.from() : jump.to(),
                        sign,
                        (a, b) -> a == Marks.LOSES || b == Marks.KEEPS ? b : a);
            }
        }
        if (selected != null) {
            signs.put(selected, Marks.SELECTED);
        }

        return new Marks(cursor.cell(), selectedJumps().stream().map(Jump::to).toList(), signs);
    }

    @Override
    public long animationMillis() {
        return helper.isShowing() ? SHOWN_JUMP_MILLIS : host.look().animated() ? JUMP_MILLIS : 0;
    }

    @Override
    public String prompt() {
        return JumpReader.prompt(pending);
    }

    @Override
    public void enter(String typed) {
        List<String> numbers = new ArrayList<>(pending);
        numbers.addAll(Text.words(typed));
        pending = List.of();
        if (numbers.size() < 4 && Numbers.isDigits(String.join("", numbers))) {
            pending = numbers;
        } else {
            jump(Jump.parse(String.join(" ", numbers)));
        }
    }

    @Override
    public List<Action> actions() {
        Action undo = Action.of(
                        'u', host.match().played() > 0 ? "undo" : "", "Take back a jump", () -> step(-1, "undo"))
                .or(Key.BACKSPACE);
        Action coach = Action.of('c', "coach", "Turn the coach on or off", helper::toggleCoach);
        String backLabel = helper.blame().isPresent() ? "back to par" : "";
        Action back = Action.of('b', backLabel, "Go back to where par was last possible", helper::backToPar);
        if (host.match().isOver()) {
            return List.of(undo, coach, back);
        } else if (helper.isShowing()) {
            return List.of(Action.of('s', "stop showing", "Stop, and play on yourself", helper::toggleShowing)
                    .or(Key.ESCAPE)
                    .or(Key.SPACE)
                    .or(Key.ENTER));
        }
        Action arrows = Action.arrows("move", "Move the cursor, or choose among a marble's jumps", this::move);
        List<Action> actions = new ArrayList<>(List.of(
                Action.of(
                                Key.ENTER,
                                selected == null ? "pick" : "jump",
                                "Pick a marble, or jump it here (Space too)",
                                () -> choose(true))
                        .or(Key.SPACE),
                undo,
                Action.of(
                        'r',
                        host.match().played() < host.match().length() ? "redo" : "",
                        "Redo a jump",
                        () -> step(1, "redo")),
                back,
                Action.of(
                        't',
                        "hint",
                        "Get a hint: a jump that keeps the best result",
                        () -> helper.askHint(this::offer)),
                coach,
                Action.of('s', "show me", "Watch the rest played", helper::toggleShowing),
                Action.of('x', "restart", "Restart; redo brings the jumps back", this::restart)
                        .or(Key.HOME),
                Action.of(Key.TAB, "next marble", "Go to the next marble that can jump, or the next jump", this::cycle),
                Action.of(Key.ESCAPE, "", "Put the marble down", this::putDown),
                Action.typing("type a jump", "Type a jump, such as 4 2 4 4, then Enter")));
        // A narrow footer has no room for everything, and the arrows need telling only at first.
        actions.add(host.match().played() == 0 ? 0 : actions.size(), arrows);
        return actions;
    }

    private void move(Direction way) {
        if (!cursor.aim(selectedJumps(), way)) {
            cursor.move(way);
        }
    }

    private void putDown() {
        selected = null;
        pending = List.of();
    }

    private void cycle() {
        cursor.cycle(
                selected == null
                        ? board().jumps().stream().map(Jump::from).toList()
                        : selectedJumps().stream().map(Jump::to).toList());
    }

    private void point(Cell cell, Pointer.Kind kind) {
        boolean dropped = kind == Pointer.Kind.RELEASE
                && selectedJumps().stream().anyMatch(jump -> jump.to().equals(cell));
        if (host.awaitsPerson() && (kind == Pointer.Kind.PRESS || dropped)) {
            helper.stopShowing();
            cursor.moveTo(cell);
            choose(false);
        }
    }

    /** Acts on the hole under the cursor. From the keyboard, picking a marble also aims at its first jump. */
    private void choose(boolean byKey) {
        Cell cell = cursor.cell();
        if (board().hasMarble(cell)) {
            List<Jump> jumps = board().jumpsFrom(cell);
            selected = jumps.isEmpty() ? null : cell;
            if (jumps.isEmpty()) {
                throw new RefusalException("That marble has no jump.");
            } else if (byKey) {
                cursor.moveTo(jumps.get(0).to());
            }
        } else if (selected != null) {
            jump(new Jump(selected, cell));
        } else {
            List<Jump> into = board().jumps().stream()
                    .filter(jump -> jump.to().equals(cell))
                    .toList();
            if (into.size() != 1) {
                throw new RefusalException(
                        into.isEmpty() ? "No marble can jump there." : "Pick the marble to jump there first.");
            }
            jump(into.get(0));
        }
    }

    private void jump(Jump jump) {
        helper.stopShowing();
        host.play(jump);
        selected = board().jumpsFrom(jump.to()).isEmpty() ? null : jump.to();
    }

    /** Sets a hint up so that Enter plays it. */
    private void offer(Jump hint) {
        selected = hint.from();
        cursor.moveTo(hint.to());
    }

    private void restart() {
        host.goTo(0);
        host.say("Back at the start. Press r to redo your jumps.");
    }

    private void step(int by, String verb) {
        int target = host.match().played() + by;
        if (target < 0 || target > host.match().length()) {
            throw new RefusalException("There is nothing to " + verb + ".");
        }
        host.goTo(target);
    }

    @Override
    public List<String> result() {
        Coach coach = helper.coach();
        int score = board().score();
        String won = host.live().header().helped() ? "Solved, with help" : "You win!";
        List<String> lines = new ArrayList<>(
                List.of(score == 1 ? won : coach.isPerfect(score) ? "A perfect game!" : "No jumps left"));
        lines.add(Text.count(score, "marble") + " left, in "
                + Text.clock(host.live().seconds()) + ".");
        if (score > coach.par()) {
            String unknown = helper.isCoaching()
                    ? "Where par was lost is not known yet."
                    : "Press u to undo, or c to see which jump lost par.";
            lines.add(helper.blame().orElse(unknown));
        }
        return lines;
    }

    @Override
    public void changed() {
        putDown();
        Jump last = host.state().lastJump();
        if (last != null) {
            cursor.moveTo(last.to());
        }
        helper.changed();
    }

    @Override
    public void settled() {
        helper.showNext();
    }

    @Override
    public void close() {
        helper.close();
    }

    private List<Jump> selectedJumps() {
        return selected == null ? List.of() : board().jumpsFrom(selected);
    }

    private Board board() {
        return host.state().board();
    }
}
