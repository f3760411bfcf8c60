package games.terminal;

/** Ctrl-C was typed at a prompt, where JLine takes it for a key and not a signal. */
public final class InterruptException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
