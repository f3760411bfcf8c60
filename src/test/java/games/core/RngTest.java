package games.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RngTest {
    @Test
    void isSplitMix64() {
        // The JDK's SplittableRandom is the same generator today, but does not promise to stay so.
        Rng rng = new Rng(0);
        assertThat(List.of(rng.nextLong(), rng.nextLong(), rng.nextLong()))
                .containsExactly(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L, 0x06C45D188009454FL);
    }

    @Test
    void neighbouringSeedsAndStreamsDiffer() {
        assertThat(IntStream.range(0, 900)
                        .mapToObj(i -> Rng.stream(i / 30, i % 30).nextLong()))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyOrderOfAShuffleIsAboutAsLikely() {
        Rng rng = new Rng(1);
        Map<List<Integer>, Long> counts = Stream.generate(() -> rng.shuffled(List.of(1, 2, 3)))
                .limit(6000)
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
        assertThat(counts.values()).hasSize(6).allMatch(count -> count > 900 && count < 1100);
    }

    @Property(seed = "1")
    void staysInRange(@ForAll long seed, @ForAll @IntRange(min = -50, max = 50) int low) {
        assertThat(new Rng(seed).between(low, 50)).isBetween(low, 50);
        assertThat(new Rng(seed).nextDouble()).isGreaterThanOrEqualTo(0).isLessThan(1);
    }
}
