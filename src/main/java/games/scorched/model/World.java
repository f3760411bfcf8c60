package games.scorched.model;

import java.util.ArrayList;
import java.util.List;

/**
 * The battlefield at one moment.
 *
 * @param land as it was when the round began
 * @param players in seat order
 * @param wind positive when it blows east
 */
public record World(Settings settings, Land land, Ground ground, List<Player> players, int wind) {
    public static final int WIDEST = 1000;
    public static final int HIGHEST = 300;

    public World {
        players = List.copyOf(players);
    }

    public Player player(int seat) {
        return players.get(seat);
    }

    public Tank tank(int seat) {
        return players.get(seat).tank();
    }

    public Point center(int seat) {
        return new Point(tank(seat).x(), tank(seat).y() + settings.tankHeight() / 2.0);
    }

    /** Whether a tank, living or wrecked, fills this cell. */
    public boolean covers(int seat, int column, int row) {
        Tank tank = tank(seat);
        return row >= tank.y()
                && row < tank.y() + settings.tankHeight()
                && column >= settings.tankLeft(tank.x())
                && column <= settings.tankRight(tank.x());
    }

    /** Whether dirt has closed over a tank's gun. */
    public boolean isBuried(int seat) {
        return ground.at(tank(seat).x()) >= tank(seat).y() + settings.tankHeight() - 1;
    }

    /** The seats of the living. */
    public List<Integer> survivors() {
        List<Integer> seats = new ArrayList<>();
        for (int seat = 0; seat < players.size(); seat++) {
            if (player(seat).isAlive()) {
                seats.add(seat);
            }
        }
        return seats;
    }

    /** The living other than this seat, nearest to a column first. */
    public List<Integer> enemies(int seat, double column) {
        List<Integer> seats = survivors();
        seats.remove(Integer.valueOf(seat));
        seats.sort((a, b) -> Double.compare(Math.abs(tank(a).x() - column), Math.abs(tank(b).x() - column)));
        return seats;
    }

    public World with(int seat, Player player) {
        List<Player> changed = new ArrayList<>(players);
        changed.set(seat, player);
        return new World(settings, land, ground, changed, wind);
    }

    public World with(int seat, Tank tank) {
        return with(seat, player(seat).with(tank));
    }

    public World with(Ground reshaped) {
        return new World(settings, land, reshaped, players, wind);
    }

    public World withWind(int newWind) {
        return new World(settings, land, ground, players, newWind);
    }
}
