package games.core;

/** Something a player asked for cannot be done. The message is a sentence for that player, naming the cause. */
public final class RefusalException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RefusalException(String reason) {
        super(reason, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** The same refusal, saying where it happened: a file, a line or an option. */
    public RefusalException in(String place) {
        return new RefusalException(place + ": " + reason());
    }
}
