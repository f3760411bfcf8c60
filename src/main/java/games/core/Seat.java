package games.core;

import org.jspecify.annotations.Nullable;

/**
 * A place at a game.
 *
 * @param level the computer player's level, or null for a person
 */
public record Seat(String name, @Nullable Level level) {
    public static Seat person(String name) {
        return new Seat(name, null);
    }

    public boolean isBot() {
        return level != null;
    }
}
