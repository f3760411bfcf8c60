package games.bench;

import games.core.Level;
import games.input.Choices;
import games.memory.bot.BotGames;
import games.memory.model.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** Each Memory level against the one below, and the expert alone. */
public final class MemoryBots {
    private static final int GAMES = 1000;

    private MemoryBots() {}

    public static void main(String[] args) {
        List<Level> levels = List.of(Level.values());
        for (int i = 1; i < levels.size(); i++) {
            int wins = 0;
            int ties = 0;
            for (int seed = 0; seed < GAMES; seed++) {
                List<Integer> leaders = BotGames.play(Layout.STANDARD, List.of(levels.get(i), levels.get(i - 1)), seed)
                        .state()
                        .table()
                        .leaders();
                wins += leaders.equals(List.of(0)) ? 1 : 0;
                ties += leaders.size() - 1;
            }
            String pair = Choices.name(levels.get(i)) + " beats " + Choices.name(levels.get(i - 1));
            Measure.report(pair, "70%", "%.1f%% (and %.1f%% tied)", 100.0 * wins / GAMES, 100.0 * ties / GAMES);
        }
        for (Level level : levels) {
            double turns = IntStream.range(0, GAMES)
                    .map(seed -> BotGames.play(Layout.STANDARD, List.of(level), seed)
                            .state()
                            .table()
                            .turns())
                    .average()
                    .orElseThrow();
            Measure.report(
                    Choices.name(level) + " alone",
                    level == Level.EXPERT ? "31.76 within 0.1" : "",
                    "%.2f turns",
                    turns);
        }
    }
}
