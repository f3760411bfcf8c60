package games.scorched.bot;

import games.core.Rng;
import games.scorched.model.Impact;
import games.scorched.model.Shot;
import games.scorched.rules.Gunnery;

/**
 * A shot worked out against the wind and the ground as they are now.
 *
 * @param miss how far from the target it lands; 0 for a direct hit
 */
record Solution(Sights sights, Shot shot, double miss) {
    /** Comfortable elevations first, then lobs and flat shots. */
    private static final int[] ELEVATIONS = {52, 62, 42, 70, 32, 77, 20, 83, 8};

    /** The first direct hit among a few elevations, or else the nearest miss. */
    static Solution quick(Sights sights, Rng rng) {
        int variety = rng.between(-4, 4);
        Solution best = at(sights, ELEVATIONS[0] + variety);
        for (int i = 1; i < ELEVATIONS.length && !best.hits(); i++) {
            best = best.or(at(sights, ELEVATIONS[i] + variety));
        }
        return best;
    }

    /** Goes on to try every elevation. */
    static Solution thorough(Sights sights, Rng rng) {
        Solution best = quick(sights, rng);
        for (int elevation = Sights.STEEPEST; elevation >= 0 && !best.hits(); elevation--) {
            best = best.or(at(sights, elevation));
        }
        return best;
    }

    boolean hits() {
        return miss == 0;
    }

    Solution or(Solution other) {
        return other.miss < miss ? other : this;
    }

    /** The shot as a hand that is not perfectly steady fires it. */
    Shot strayed(double stray, Rng rng) {
        return sights.shot(shot.elevation(), shot.velocity(), stray, rng);
    }

    /** Halves the range of velocities until one hits or none is left. */
    private static Solution at(Sights sights, int elevation) {
        Solution best = new Solution(sights, sights.shot(elevation, Shot.TOP_VELOCITY), Double.POSITIVE_INFINITY);
        int low = 1;
        int high = Shot.TOP_VELOCITY;
        while (low <= high && !best.hits()) {
            Shot shot = sights.shot(elevation, (low + high) / 2);
            Impact impact = Gunnery.probe(sights.world(), sights.seat(), shot);
            double miss = impact.point().distanceTo(sights.world().center(sights.target()));
            best = best.or(new Solution(sights, shot, impact.seat() == sights.target() ? 0 : miss));
            if (sights.distanceTo(impact.point()) < sights.distance()) {
                low = shot.velocity() + 1;
            } else {
                high = shot.velocity() - 1;
            }
        }
        return best;
    }
}
