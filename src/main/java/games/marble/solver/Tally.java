package games.marble.solver;

import java.math.BigInteger;

/** A whole number of any size for each slot of a level, all in one array. A BigInteger each would be far slower. */
final class Tally {
    /** Leaves each digit room for the sum over all the jumps of a position before anything is carried. */
    private static final int DIGIT_BITS = 53;

    private final int width;
    private final long[] digits;

    Tally(int slots, int width, Allowance allowance) {
        this.width = width;
        digits = allowance.longs((long) slots * width);
    }

    /** How many digits a sum of these numbers might need, given that a top digit may run over until it is added. */
    int widthOfSums() {
        long tops = 0;
        for (int top = width - 1; top < digits.length; top += width) {
            tops |= digits[top];
        }
        return tops >>> DIGIT_BITS == 0 ? width : width + 1;
    }

    void setToOne(int slot) {
        digits[slot * width] = 1;
    }

    void add(int slot, Tally other, int otherSlot) {
        for (int i = 0; i < other.width; i++) {
            long digit = other.digits[otherSlot * other.width + i];
            digits[slot * width + i] += digit & ((1L << DIGIT_BITS) - 1);
            if (i + 1 < width) {
                digits[slot * width + i + 1] += digit >>> DIGIT_BITS;
            }
        }
    }

    BigInteger get(int slot) {
        BigInteger value = BigInteger.ZERO;
        for (int i = width - 1; i >= 0; i--) {
            value = value.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(digits[slot * width + i]));
        }
        return value;
    }

    long bytes() {
        return (long) Long.BYTES * digits.length;
    }
}
