package games.scorched.model;

/**
 * Where a shell first met the ground, a tank or the side of the world.
 *
 * @param seat whose tank it struck, or {@link #NO_ONE}
 */
public record Impact(Point point, int seat) {
    public static final int NO_ONE = -1;
}
