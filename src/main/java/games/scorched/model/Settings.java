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
    private final boolean onMap;
    private final Map<Parameter, Double> values;

    private Settings(RuleSet rules, int version, Walls walls, boolean onMap, Map<Parameter, Double> values) {
        this.rules = rules;
        this.version = version;
        this.walls = walls;
        this.onMap = onMap;
        this.values = values;
    }

    public static Settings standard(RuleSet rules) {
        return standard(rules, NEWEST_VERSION);
    }

    public static Settings standard(RuleSet rules, int version) {
        Map<Parameter, Double> values = new EnumMap<>(Parameter.class);
        for (Parameter parameter : Parameter.values()) {
            values.put(parameter, parameter.standard(rules));
        }
        return new Settings(rules, version, Walls.NONE, false, values);
    }

    /** With one option changed to a value as it was typed, which is refused if it is out of range. */
    public Settings with(Parameter parameter, String text) {
        Map<Parameter, Double> changed = new EnumMap<>(values);
        changed.put(parameter, parameter.read(rules, text));
        return new Settings(rules, version, walls, onMap, changed);
    }

    public Settings with(Walls newWalls) {
        if (isClassic()) {
            throw new RefusalException("Walls are an option of arsenal rules only.");
        }
        return new Settings(rules, version, newWalls, onMap, values);
    }

    public Settings onMap(boolean fixed) {
        return new Settings(rules, version, walls, fixed, values);
    }

    /** Whether the land came from a map, so that a rematch is fought on it again. */
    public boolean isOnMap() {
        return onMap;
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

    public double value(Parameter parameter) {
        return Objects.requireNonNull(values.get(parameter));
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
        return (int) value(Parameter.WIDTH);
    }

    public int height() {
        return (int) value(Parameter.HEIGHT);
    }

    public double gravity() {
        return value(Parameter.GRAVITY);
    }

    public int tankWidth() {
        return (int) value(Parameter.TANK_WIDTH);
    }

    public int tankHeight() {
        return (int) value(Parameter.TANK_HEIGHT);
    }

    public int health() {
        return (int) value(Parameter.HEALTH);
    }

    public int power() {
        return (int) value(Parameter.POWER);
    }

    public int rounds() {
        return (int) value(Parameter.ROUNDS);
    }

    public int cash() {
        return (int) value(Parameter.CASH);
    }

    public int wind() {
        return (int) value(Parameter.WIND);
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
                && onMap == settings.onMap
                && values.equals(settings.values);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, version, walls, onMap, values);
    }
}
