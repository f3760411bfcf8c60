package games.scorched.ui;

import games.play.Action;
import games.render.Canvas;
import java.util.List;

/** One thing that a person can be doing in full screen, with its own picture, prompt and keys. */
sealed interface Page permits AimPage, KitPage, ScoresPage, ShopPage {
    void draw(Canvas area);

    String prompt();

    /** Takes the digits typed before Enter. */
    void enter(String typed);

    List<Action> actions();
}
