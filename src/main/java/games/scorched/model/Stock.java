package games.scorched.model;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many of each weapon and item a player owns, by name. */
public record Stock(SortedMap<String, Integer> counts) {
    public static final Stock EMPTY = new Stock(new TreeMap<>());

    public Stock {
        counts = Collections.unmodifiableSortedMap(new TreeMap<>(counts));
    }

    public int count(String name) {
        return counts.getOrDefault(name, 0);
    }

    public Stock plus(String name, int change) {
        SortedMap<String, Integer> changed = new TreeMap<>(counts);
        changed.put(name, count(name) + change);
        changed.remove(name, 0);
        return new Stock(changed);
    }
}
