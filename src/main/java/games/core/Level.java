package games.core;

/** How well a computer player plays. */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    EXPERT
}
