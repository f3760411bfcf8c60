package games.scorched.model;

import java.util.List;

/**
 * The whole state of a match: what can be seen, and what is still to come.
 *
 * @param chance the seed of every gust of wind and every scattered bomblet; classic rules have neither
 * @param lands one for each round
 */
public record Battle(long chance, List<Land> lands, Scene scene) {
    public Battle {
        lands = List.copyOf(lands);
    }

    public Battle with(Scene next) {
        return new Battle(chance, lands, next);
    }
}
