package games.marble.puzzle;

import games.marble.model.Board;

/** A position that can be played down to one marble. */
public record Puzzle(String name, Board board, Difficulty difficulty) {}
