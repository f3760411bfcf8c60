package games.scorched.weapon;

import games.scorched.model.Event;
import games.scorched.model.Event.Matter;
import games.scorched.model.Ground;
import games.scorched.model.Settings;
import games.scorched.model.Tank;
import java.util.ArrayList;
import java.util.List;

/** Liquid poured on the ground. It splashes a little way, runs to whichever side is lower, and fills what holds it. */
final class Flood {
    /** How long it takes to spread. */
    private static final int SPLASH = 14;

    /** How deep it lies on a slope. */
    private static final int FILM = 3;

    private final Arena arena;
    private final Ware ware;
    private final int source;
    private final List<Integer> depths = new ArrayList<>();
    private int left;
    private int right;

    Flood(Arena arena, Ware ware, int source) {
        this.arena = arena;
        this.ware = ware;
        this.source = source;
        Ground ground = arena.world().ground();
        spread(ground);
        pool(ground);
    }

    /** Burns each tank it reaches: by half where it is a film, and fully where it is deepest. */
    void burn() {
        flow(Matter.FIRE);
        Settings settings = arena.world().settings();
        for (int seat : arena.world().survivors()) {
            Tank tank = arena.world().tank(seat);
            int from = Math.max(left, settings.tankLeft(tank.x()));
            int to = Math.min(right, settings.tankRight(tank.x()));
            int deepest = 0;
            for (int column = from; column <= to; column++) {
                deepest = Math.max(deepest, depths.get(column - left));
            }
            if (deepest > 0 && !arena.world().isBuried(seat)) {
                double pooled = (double) (deepest - FILM) / ware.radius();
                arena.strike(seat, ware.strength() * (1 + pooled) / 2, false);
            }
        }
    }

    /** Turns into ground. */
    void set() {
        flow(Matter.DIRT);
        int[] heights = arena.world().ground().heights();
        for (int column = left; column <= right; column++) {
            heights[column] += depths.get(column - left);
        }
        arena.reshape(heights);
    }

    private void flow(Matter matter) {
        arena.note(new Event.Flood(arena.tick(), matter, source, left, List.copyOf(depths)));
        arena.pass(Event.FLOW_TICKS);
    }

    private void spread(Ground ground) {
        int last = ground.width() - 1;
        left = Math.max(0, source - SPLASH);
        right = Math.min(last, source + SPLASH);
        while (right - left + 1 < Math.min(ware.reach(), ground.width())) {
            int west = left == 0 ? Integer.MAX_VALUE : ground.at(left - 1);
            int east = right == last ? Integer.MAX_VALUE : ground.at(right + 1);
            if (west < east || (west == east && source - left < right - source)) {
                left--;
            } else {
                right++;
            }
        }
    }

    /** Over each column it stands as high as the lower of the banks to either side. */
    private void pool(Ground ground) {
        int[] eastBank = new int[right - left + 2];
        for (int column = right; column >= left; column--) {
            eastBank[column - left] = Math.max(eastBank[column - left + 1], ground.at(column));
        }
        int westBank = 0;
        for (int column = left; column <= right; column++) {
            westBank = Math.max(westBank, ground.at(column));
            int held = Math.min(westBank, eastBank[column - left]) - ground.at(column);
            depths.add(FILM + Math.min(ware.radius(), held));
        }
    }
}
