package games.scorched.ui;

import games.scorched.model.Move;
import games.scorched.model.Scene;

/** What a {@link Page} can ask of the controller that shows it. */
interface Desk {
    Scene scene();

    Narrator narrator();

    /** The battle screen as it stands. */
    BattleView view();

    void play(Move move);

    void open(Page page);

    /**
     * An action that cannot be taken back. The key that cuts an animation short does not set it off, since whoever
     * pressed it had not yet seen the screen that it acts on.
     */
    Runnable deliberate(Runnable action);
}
