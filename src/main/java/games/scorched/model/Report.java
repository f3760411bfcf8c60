package games.scorched.model;

import java.util.ArrayList;
import java.util.List;

/**
 * The last move and what came of it.
 *
 * @param before the world as the move found it, from which the events can be played back
 */
public record Report(int seat, Move move, World before, List<Event> events) {
    public Report {
        events = List.copyOf(events);
    }

    /** The events of one kind, in the order they were recorded. */
    public <E extends Event> List<E> all(Class<E> kind) {
        List<E> found = new ArrayList<>();
        for (Event event : events) {
            if (kind.isInstance(event)) {
                found.add(kind.cast(event));
            }
        }
        return found;
    }
}
