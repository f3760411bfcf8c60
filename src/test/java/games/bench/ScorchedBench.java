package games.bench;

import games.core.Level;
import games.core.Rng;
import games.scorched.model.Parameter;
import games.scorched.model.RuleSet;
import games.scorched.model.Settings;
import games.scorched.model.Walls;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Measures the bots and the balance of the arsenal, and prints each figure beside its target. */
public final class ScorchedBench {
    private static final int DUELS = 400;
    private static final int SOAK_MATCHES = 2000;
    private static final Settings CLASSIC = Settings.standard(RuleSet.CLASSIC);
    private static final Settings THREE_ROUNDS =
            Settings.standard(RuleSet.ARSENAL).with(Parameter.ROUNDS, "3");

    private ScorchedBench() {}

    public static void main(String[] args) {
        Level[] levels = Level.values();
        for (int i = 1; i < levels.length; i++) {
            System.out.printf(
                    "%s beats %s: %.1f%% of %d three-round duels (target 70%%); under classic rules %.1f%%%n",
                    levels[i],
                    levels[i - 1],
                    winShare(THREE_ROUNDS, levels[i], levels[i - 1]),
                    DUELS,
                    winShare(CLASSIC, levels[i], levels[i - 1]));
        }
        for (Level level : levels) {
            System.out.printf(
                    "%s against itself: a median of %d shots a round%s; under classic rules %d%n",
                    level,
                    medianShots(THREE_ROUNDS, level),
                    level == Level.EASY ? " (target 30)" : "",
                    medianShots(CLASSIC, level));
        }
        soak(args.length > 0 ? Integer.parseInt(args[0]) : SOAK_MATCHES);
    }

    private static double winShare(Settings settings, Level stronger, Level weaker) {
        int wins = 0;
        for (int seed = 0; seed < DUELS; seed++) {
            int seat = seed % 2;
            List<Level> levels = seat == 0 ? List.of(stronger, weaker) : List.of(weaker, stronger);
            wins += ScorchedTrial.play(settings, levels, seed).winner() == seat ? 1 : 0;
        }
        return 100.0 * wins / DUELS;
    }

    private static int medianShots(Settings settings, Level level) {
        List<Integer> shots = new ArrayList<>();
        for (int seed = 0; seed < DUELS / 2; seed++) {
            shots.addAll(
                    ScorchedTrial.play(settings, List.of(level, level), seed).roundShots());
        }
        return percentile(shots, 50);
    }

    /** An exception, an illegal move or a match that does not end stops the run. */
    private static void soak(int matches) {
        Map<String, Integer> decided = new TreeMap<>();
        List<Long> all = new ArrayList<>();
        for (int seed = 0; seed < matches; seed++) {
            Rng rng = Rng.stream(seed, 0);
            List<Level> levels = IntStream.range(0, 2 + seed % 9)
                    .mapToObj(seat -> rng.pick(List.of(Level.values())))
                    .toList();
            Settings settings = THREE_ROUNDS.with(Walls.values()[seed % Walls.values().length]);
            ScorchedTrial trial = ScorchedTrial.play(settings, levels, seed);
            decided.merge(trial.deciders().get(trial.deciders().size() - 1), 1, Integer::sum);
            all.addAll(trial.decisionNanos());
        }
        System.out.printf(
                "Soak: %d matches of 2 to 10 bots and %d moves, with no exception, hang or illegal move%n",
                matches, all.size());
        System.out.printf(
                "A bot decides in %.2f ms at p99 (target 100 ms), and %.1f ms at worst%n",
                percentile(all, 99) / 1e6, percentile(all, 100) / 1e6);
        System.out.println("What ended the matches (target: no weapon over 50%):");
        decided.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(entry ->
                        System.out.printf("  %-14s %4.1f%%%n", entry.getKey(), 100.0 * entry.getValue() / matches));
    }

    static <T extends Comparable<T>> T percentile(List<T> values, int percent) {
        return values.stream().sorted().toList().get((int) ((values.size() - 1L) * percent / 100));
    }
}
