package games.scorched.weapon;

/**
 * The weapons and items of each rules version. Saved matches replay against these figures, so they never change: a
 * rebalance is a copy of the table under the next version.
 *
 * <p>{@link Ware} and {@link Family} explain the columns. The first line is the weapon that never runs out. Distances
 * suit a world 640 wide.
 */
final class Tables {
    private static final String VERSION_1 = """
            # title       | family      | price bundle issued radius strength reach color | purpose
            Baby Missile  | blast       |     0      1      0     20       35     0 ffb347 | A small blast. You never run out.
            Missile       | blast       |  1200      4      2     30       50     0 ff7a2f | A wider, harder blast for little money.
            Baby Nuke     | blast       |  3000      2      1     50       65     0 ffd93b | A big blast: a near miss still hurts.
            Nuke          | blast       |  5500      1      0     88       85     0 fff3b0 | Levels a hill and all that is on it.
            Leap Frog     | hop         |  1800      2      1     24       38     3 7ee04a | Three blasts, each hopping on. Aim short.
            MIRV          | split       |  2600      2      1     24       30     5 5fd0ff | Splits into five at the top of its flight.
            Death's Head  | split       |  7000      1      0     36       36     9 ff4d6d | Nine heavy heads that carpet a hillside.
            Funky Bomb    | scatter     |  2400      2      1     22       26     8 ff5fe0 | Bursts into eight bomblets that go anywhere.
            Baby Roller   | roller      |  1000      4      0     20       35   110 b8c4d6 | Rolls a short way down to a tank or a dip.
            Roller        | roller      |  1800      3      1     28       48   170 8fb0ff | Rolls downhill. Land it above your target.
            Heavy Roller  | roller      |  3400      2      0     46       66   260 b48cff | Rolls a long way, and ends in a big blast.
            Napalm        | napalm      |  1500      3      1     10       65    90 ff8c1a | Flows downhill. Deep pools burn the most.
            Hot Napalm    | napalm      |  3400      2      0     14       85   140 6fb7ff | A wider, hotter flood. Deadly in a crater.
            Digger        | digger      |   900      3      0     22        0    60 d9a066 | Bores a shaft. The fall ignores shields.
            Heavy Digger  | digger      |  2000      2      0     36        0   100 f0c987 | A wide, deep shaft for a long fall.
            Sandhog       | sandhog     |  2200      3      0     20       38    70 f2a0a0 | Tunnels to a tank nearby, under its shield.
            Heavy Sandhog | sandhog     |  4400      2      0     32       50   120 ff6f91 | Tunnels farther and bites harder.
            Dirt Ball     | dirt        |   800      3      1     36        0     0 b07a45 | Buries a tank, or builds you a wall.
            Ton of Dirt   | dirt        |  1500      2      0     68        0     0 8a5a33 | Drops a whole hill. They must dig out.
            Liquid Dirt   | liquid-dirt |   900      3      0     45        0   130 a08050 | Fills a hollow, and buries whoever is in it.
            Riot Charge   | riot-charge |   400      3      1     48        0     0 9ff5e0 | Digs your own tank out. Hurts no one.
            Riot Bomb     | riot-bomb   |   700      3      0     48        0     0 c9f0ff | Clears dirt where it lands. Only falls hurt.
            Laser         | laser       |  2400      3      0      3       42     0 ff3355 | A straight line through dirt and shields.
            Tracer        | tracer      |   600      3      2      0        0     0 9dffb0 | A harmless test shot. You keep your turn.
            Shield        | shield      |  1500      1      0      0       50     0 6fc3ff | Absorbs 50 damage. Goes up as a round starts.
            Deflector     | deflector   |  2600      1      0      0       60    30 d08cff | A shield that bounces two shells away.
            Heavy Shield  | shield      |  3200      1      0      0      100     0 ffe27a | Absorbs 100 damage.
            Parachute     | parachute   |   600      2      1      0        0     0 ffffff | Opens by itself, and makes a fall harmless.
            Battery       | battery     |   900      1      1      0       25     0 8dff7a | Restores a quarter of your health.
            Fuel          | fuel        |   500    100     60      0        0     0 ffc266 | Drives your tank, but not up a cliff.
            Guidance      | guidance    |  1600      2      0      0        0   110 ff9ad5 | Steers your next shell on to a tank nearby.
            """;

    private Tables() {}

    static String of(int version) {
        return switch (version) {
            case 1 -> VERSION_1;
            default -> throw new IllegalArgumentException("There is no table for rules version " + version);
        };
    }
}
