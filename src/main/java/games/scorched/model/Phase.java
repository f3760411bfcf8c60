package games.scorched.model;

/** What the match is waiting for. */
public enum Phase {
    BATTLE,
    /** Between rounds. The world stays as the last round left it until everyone has shopped. */
    SHOP,
    OVER
}
