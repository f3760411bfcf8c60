package games.marble.solver;

import games.marble.model.Shape;

/**
 * How far a search goes before it settles for an unproved answer, however much time is left.
 *
 * @param widest the width of its last beam
 * @param positions how many an exhaustive search may see
 */
record Effort(int widest, long positions) {
    static final Effort FULL = new Effort(1 << 24, Long.MAX_VALUE);

    private static final Effort BRIEF = new Effort(2048, 50_000);
    private static final int MOST_HOLES_EXHAUSTED = 33;

    /** Beyond the English board, proving that nothing is better can take far longer than finding the best. */
    static Effort forHint(Shape shape) {
        return canExhaust(shape) ? FULL : BRIEF;
    }

    /** Whether every position on a shape can be searched, given an ordinary heap. */
    static boolean canExhaust(Shape shape) {
        return shape.cells().size() <= MOST_HOLES_EXHAUSTED;
    }
}
