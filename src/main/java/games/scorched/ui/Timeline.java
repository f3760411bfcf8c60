package games.scorched.ui;

import games.scorched.model.Event;
import games.scorched.model.Event.Medium;
import games.scorched.model.Point;
import games.scorched.model.Report;
import java.util.List;

/** How long each event is shown. The rules count in ticks; only here do ticks become time. */
final class Timeline {
    /** At this pace the fastest shell takes over a second to cross the world. */
    static final int MILLIS_PER_TICK = 20;

    /** Ground starts to move once a blast has covered it. */
    static final int SLIDE_DELAY = 5;

    static final int SLIDE_TICKS = 12;
    static final int BEAM_TICKS = 36;
    static final int FLOW_TICKS = 40;
    static final int FLOOD_TICKS = 75;
    static final int SPARK_TICKS = 12;
    static final int CAPTION_TICKS = 50;
    static final int DEATH_TICKS = 55;
    static final int TRAIL_TICKS = 30;

    private Timeline() {}

    /** The tick at which the last event has faded. */
    static int end(Report report) {
        int end = 0;
        for (Event event : report.events()) {
            end = Math.max(end, event.tick() + ticks(event));
        }
        return end;
    }

    /** The tick that best shows what a move did: when most is going off at once. */
    static double climax(Report report) {
        double best = 0;
        int most = 0;
        for (Event event : report.events()) {
            double tick = event.tick() + 0.4 * ticks(event);
            int drama = 0;
            for (Event other : Moment.during(report, tick).showing()) {
                drama += drama(other);
            }
            if (drama >= most) {
                most = drama;
                best = tick;
            }
        }
        return best;
    }

    private static int drama(Event event) {
        if (event instanceof Event.Flight flight) {
            return flight.medium() == Medium.AIR ? 1 : 6;
        } else if (event instanceof Event.Fall fall) {
            return fall.parachute() ? 8 : 0;
        }
        return event instanceof Event.Damage || event instanceof Event.Landslide || event instanceof Event.Death
                ? 0
                : 4;
    }

    static int ticks(Event event) {
        if (event instanceof Event.Flight flight) {
            return flight.path().size() - 1;
        } else if (event instanceof Event.Journey journey) {
            return journey.path().size() - 1;
        } else if (event instanceof Event.Burst burst) {
            return (int) (26 + burst.radius() * burst.radius() / 110);
        } else if (event instanceof Event.Fall fall) {
            return fall.ticks();
        } else if (event instanceof Event.Landslide) {
            return SLIDE_DELAY + SLIDE_TICKS;
        } else if (event instanceof Event.Beam) {
            return BEAM_TICKS;
        } else if (event instanceof Event.Flood) {
            return FLOOD_TICKS;
        } else if (event instanceof Event.Damage) {
            return CAPTION_TICKS;
        } else if (event instanceof Event.Death) {
            return DEATH_TICKS;
        }
        return event instanceof Event.Deflection ? SPARK_TICKS : 0;
    }

    /** How far through an event a tick is: below 0 before it, and 1 or more after it. */
    static double progress(Event event, double tick) {
        return (tick - event.tick()) / Math.max(1, ticks(event));
    }

    /** The place on a path of one point for each tick. */
    static Point along(List<Point> path, double ticks) {
        int index = (int) Math.max(0, Math.min(path.size() - 1, ticks));
        Point here = path.get(index);
        return index + 1 == path.size() || wraps(here, path.get(index + 1))
                ? here
                : here.towards(path.get(index + 1), ticks - index);
    }

    /** Whether a step went out at one side of the world and in at the other. No shell flies so far in a tick. */
    static boolean wraps(Point from, Point to) {
        return Math.abs(to.x() - from.x()) > 100;
    }
}
