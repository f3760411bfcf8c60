package games.scorched.model;

/**
 * How far a match has come.
 *
 * @param round counted from 1; it is 0 in a shop that opens before the first
 * @param lap how many times play has gone round the table in this round
 * @param shots how many have been fired in the whole match
 * @param seat whose move it is
 */
public record Turn(Phase phase, int round, int lap, int shots, int seat) {
    public Turn to(Phase next, int nextSeat) {
        return new Turn(next, round, lap, shots, nextSeat);
    }

    public Turn afterShot() {
        return new Turn(phase, round, lap, shots + 1, seat);
    }
}
