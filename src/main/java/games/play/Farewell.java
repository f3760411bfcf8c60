package games.play;

import games.render.Look;
import games.store.RecordFile;
import games.store.Summary;
import games.terminal.Console;

/** What is printed when a person leaves a match. */
public final class Farewell {
    public static final String COMMAND = "java -jar games.jar";

    private Farewell() {}

    /** The result, or how the match stands and how to go on with it. */
    public static <S, M> void print(LiveMatch<S, M> live, Console console, Look look) {
        if (live.match().isOver()) {
            live.game().dialogue(live, console, look).showResult();
        } else {
            Summary summary = live.game().summary(live.match());
            console.print(live.game().about().title() + ", " + summary.variant() + ": " + summary.standing() + ".");
            howToResume(live, console);
        }
    }

    /** Says how to come back, if there is a record to come back to. */
    public static void howToResume(LiveMatch<?, ?> live, Console console) {
        if (live.file().isPresent() && live.failure().isEmpty()) {
            RecordFile file = live.file().get();
            String name = file.name();
            String argument = file.isInHome() ? "" : name.contains(" ") ? " \"" + name + "\"" : " " + name;
            console.print("Saved. To go on: " + COMMAND + " resume" + argument);
        }
    }
}
