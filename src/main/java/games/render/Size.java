package games.render;

/** A width and a height, in cells. */
public record Size(int width, int height) {}
