package games.memory.ui;

import games.core.Bounds;
import games.core.Seat;
import games.memory.model.Table;
import games.memory.model.Turn;
import games.render.Canvas;
import games.render.Columns;
import games.render.Panels;
import games.render.Style;
import games.render.Theme;
import java.util.List;

/** Who has how many pairs, and whose turn it is. */
final class Scoreboard {
    private Scoreboard() {}

    /** The seat marked is the one whose cards are showing, which is not yet the next while a miss is held. */
    static void draw(Canvas area, Table table, List<Seat> seats, int marked, String news) {
        Theme theme = area.theme();
        int spacing = Bounds.clamp((area.height() - 8) / seats.size(), 1, 4);
        Canvas inside = Panels.box(area.middle(area.width(), spacing * seats.size() + 7), "Pairs");
        for (int seat = 0; seat < seats.size(); seat++) {
            Style color = Style.of(theme.player(seat));
            Style style = seat == marked ? color.bold().on(theme.background()).reversed() : color;
            String score = " " + table.score(seat) + " ";
            int room = inside.width() - score.length();
            String name =
                    (seat == marked ? "▸" : " ") + Columns.fit(seats.get(seat).name(), room - 1);
            inside.text(0, seat * spacing, Columns.pad(name, room) + score, style);
            String spaced = String.join(" ", table.taken().get(seat).split(""));
            inside.region(1, seat * spacing + 1, inside.width() - 1, spacing - 1)
                    .paragraph(0, spaced, theme.dim());
        }
        int y = spacing * seats.size();
        inside.row(y).fill('─', theme.border());
        figure(inside, y + 1, "Turns", table.turns());
        figure(inside, y + 2, "Pairs left", table.remaining().size() / 2);
        boolean pair = table.justEnded().filter(Turn::isPair).isPresent();
        inside.text(1, y + 4, news, pair ? theme.good().bold() : theme.text());
    }

    private static void figure(Canvas area, int y, String label, int value) {
        area.text(1, y, label, area.theme().dim());
        area.right(y, value + " ", area.theme().text());
    }
}
