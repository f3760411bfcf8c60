package games.core;

/** A computer player. It keeps nothing between moves, so a resumed match goes on as it would have. */
@FunctionalInterface
public interface Bot<S, M> {
    M choose(S state, Rng rng);
}
