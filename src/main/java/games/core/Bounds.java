package games.core;

/** Keeps a number in a range, which Java 17 cannot yet do. If the range is empty, the low end wins. */
public final class Bounds {
    private Bounds() {}

    public static int clamp(int value, int low, int high) {
        return Math.max(low, Math.min(high, value));
    }

    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }
}
