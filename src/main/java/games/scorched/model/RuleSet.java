package games.scorched.model;

/** Which game is played on the world. */
public enum RuleSet {
    /** One gun, one round, and ground that never changes. */
    CLASSIC,
    /** Rounds, wind, craters, money and a shop. */
    ARSENAL
}
