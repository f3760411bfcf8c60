package games.scorched.model;

import games.core.RefusalException;
import java.util.List;

/**
 * Where a round is fought.
 *
 * @param columns where each tank starts, in playing order
 */
public record Land(Landscape landscape, Ground ground, List<Integer> columns) {
    public Land {
        columns = List.copyOf(columns);
    }

    /** Refuses tanks that overlap or are not wholly inside the world. */
    public void checkTanks(Settings settings) {
        for (int i = 0; i < columns.size(); i++) {
            int column = columns.get(i);
            String tank = "Tank " + (i + 1) + ", at column " + column + ",";
            if (settings.tankLeft(column) < 0 || settings.tankRight(column) >= ground.width()) {
                throw new RefusalException(tank + " sticks out of a world " + ground.width() + " wide.");
            } else if (ground.at(column) + settings.tankHeight() >= settings.height()) {
                throw new RefusalException(tank + " sticks out of a world " + settings.height() + " high.");
            }
            for (int other = 0; other < i; other++) {
                if (Math.abs(column - columns.get(other)) < settings.tankWidth()) {
                    throw new RefusalException(tank + " overlaps tank " + (other + 1) + ".");
                }
            }
        }
    }
}
