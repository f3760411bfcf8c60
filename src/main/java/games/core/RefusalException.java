package games.core;

/** Something a player asked for cannot be done. The message is a sentence for that player, naming the cause. */
public final class RefusalException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean placed;

    public RefusalException(String reason) {
        this(reason, false);
    }

    private RefusalException(String reason, boolean placed) {
        super(reason, null, false, false);
        this.placed = placed;
    }

    public boolean hasPlace() {
        return placed;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** The same refusal, saying where it happened: a file, a line or an option. */
    public RefusalException in(String place) {
        return new RefusalException(place + ": " + reason(), true);
    }
}
