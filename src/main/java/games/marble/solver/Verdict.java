package games.marble.solver;

/** Whether a result can still be reached. YES and NO are certain. */
public enum Verdict {
    YES,
    NO,
    UNKNOWN
}
