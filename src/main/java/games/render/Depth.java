package games.render;

/** How many colours a terminal shows. */
public enum Depth {
    NONE,
    SIXTEEN,
    INDEXED,
    FULL
}
