package games.scorched.bot;

import games.core.Level;
import games.core.Rng;

/**
 * How far a bot's shots stray, in tank widths. Like a person, it steadies as a round goes on.
 *
 * @param firstError the typical error of its first shot in a round
 * @param lastError what that shrinks towards
 * @param patience the share of the difference that is left after each lap
 */
record Skill(double firstError, double lastError, double patience) {
    static Skill of(Level level) {
        return switch (level) {
            case EASY -> new Skill(6.5, 1.2, 0.9);
            case MEDIUM -> new Skill(3.2, 0.7, 0.72);
            case HARD -> new Skill(2.3, 0.55, 0.55);
            case EXPERT -> new Skill(1.3, 0.25, 0.4);
        };
    }

    /** How far long this shot will be, or short if negative. */
    double stray(int lap, Rng rng) {
        // The sum of three even chances is close to a bell curve, and has no wild tail.
        double bell = 2 * (rng.nextDouble() + rng.nextDouble() + rng.nextDouble()) - 3;
        return bell * (lastError + (firstError - lastError) * StrictMath.pow(patience, lap));
    }
}
