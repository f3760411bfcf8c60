package games.scorched.model;

import games.core.RefusalException;
import games.input.Numbers;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The terms of a match, fixed at its start. */
public final class Settings {
    public static final int FEWEST_PLAYERS = 2;
    public static final int MOST_PLAYERS = 10;
    public static final int NEWEST_VERSION = 1;

    private final RuleSet rules;
    private final int version;
    private final Walls walls;
    private final Map<Option, Double> values;

    private Settings(RuleSet rules, int version, Walls walls, Map<Option, Double> values) {
        this.rules = rules;
        this.version = version;
        this.walls = walls;
        this.values = values;
    }

    public static Settings standard(RuleSet rules) {
        return standard(rules, NEWEST_VERSION);
    }

    public static Settings standard(RuleSet rules, int version) {
        Map<Option, Double> values = new EnumMap<>(Option.class);
        for (Option option : Option.values()) {
            values.put(option, option.standard(rules));
        }
        return new Settings(rules, version, Walls.NONE, values);
    }

    /** With one option changed to a value as it was typed, which is refused if it is out of range. */
    public Settings with(Option option, String text) {
        Map<Option, Double> changed = new EnumMap<>(values);
        changed.put(option, option.read(rules, text));
        return new Settings(rules, version, walls, changed);
    }

    public Settings with(Walls newWalls) {
        if (isClassic()) {
            throw new RefusalException("Walls are an option of arsenal rules only.");
        }
        return new Settings(rules, version, newWalls, values);
    }

    /** Refuses values that are each in range but together leave this many players no game. */
    public void checkPlayable(int players) {
        int narrowest = players * (tankWidth() + 1) - 1;
        int lowest = isClassic() ? tankHeight() + 2 : 4 * tankHeight();
        double longestRange = Shot.TOP_VELOCITY * Shot.TOP_VELOCITY / gravity();
        if (width() < narrowest) {
            throw new RefusalException("A width of " + width() + " is too narrow for " + players + " tanks "
                    + tankWidth() + " wide. It must be at least " + narrowest + ".");
        } else if (height() < lowest) {
            throw new RefusalException("A height of " + height() + " is too low for tanks " + tankHeight()
                    + " high. It must be at least " + lowest + ".");
        } else if (longestRange < width()) {
            throw new RefusalException("With a gravity of " + Numbers.plain(gravity()) + " no shell could cross a "
                    + "width of " + width() + ". Lower the gravity, or the width to " + (int) longestRange + ".");
        }
    }

    public double value(Option option) {
        return Objects.requireNonNull(values.get(option));
    }

    public RuleSet rules() {
        return rules;
    }

    public boolean isClassic() {
        return rules == RuleSet.CLASSIC;
    }

    /** Which table of weapons and prices is in force. */
    public int version() {
        return version;
    }

    public Walls walls() {
        return walls;
    }

    public int width() {
        return (int) value(Option.WIDTH);
    }

    public int height() {
        return (int) value(Option.HEIGHT);
    }

    public double gravity() {
        return value(Option.GRAVITY);
    }

    public int tankWidth() {
        return (int) value(Option.TANK_WIDTH);
    }

    public int tankHeight() {
        return (int) value(Option.TANK_HEIGHT);
    }

    public int health() {
        return (int) value(Option.HEALTH);
    }

    public int power() {
        return (int) value(Option.POWER);
    }

    public int rounds() {
        return (int) value(Option.ROUNDS);
    }

    public int cash() {
        return (int) value(Option.CASH);
    }

    public int wind() {
        return (int) value(Option.WIND);
    }

    /** The first column of a tank that is centred on this one. */
    public int tankLeft(int column) {
        return column - tankWidth() / 2;
    }

    public int tankRight(int column) {
        return tankLeft(column) + tankWidth() - 1;
    }

    public double shieldRadius() {
        return 0.75 * Math.max(tankWidth(), tankHeight());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings
                && rules == settings.rules
                && version == settings.version
                && walls == settings.walls
                && values.equals(settings.values);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, version, walls, values);
    }
}
