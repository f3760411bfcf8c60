package games.memory.bot;

/** What to do with a turn when no pair is known. */
enum Tactic {
    /** Turn two known cards. */
    PASS,
    /** Turn a new card, and if it matches nothing known, a known one, so as to give nothing away. */
    ONE_NEW,
    TWO_NEW;

    /** Zwick and Paterson's optimal choice for two players with perfect recall, except where a pass is not allowed. */
    static Tactic optimal(int pairs, int known, boolean mayPass) {
        boolean even = (pairs + known) % 2 == 0;
        if (mayPass && !even && 3 * known >= 2 * (pairs + 1)) {
            return PASS;
        }
        return (known >= 1 && even) || (pairs == 6 && known == 1) ? ONE_NEW : TWO_NEW;
    }
}
