package games.scorched.weapon;

/** A way of working that wares share. What a ware's reach means depends on its family. */
public enum Family {
    /** A round crater. */
    BLAST,
    /** As many blasts as its reach, each hopping on and larger than the last. */
    HOP,
    /** Splits at the top of its flight into as many heads as its reach. */
    SPLIT,
    /** A blast that throws out as many bomblets as its reach. */
    SCATTER,
    /** Rolls downhill for up to its reach. */
    ROLLER,
    /** Flows over as many columns as its reach, and burns fully where it lies as deep as its radius. */
    NAPALM,
    /** Bores a shaft as deep as its reach. */
    DIGGER,
    /** Tunnels for up to its reach towards an enemy, and goes off under any shield. */
    SANDHOG,
    /** A ball of dirt. */
    DIRT,
    /** Flows like napalm and sets as ground. */
    LIQUID_DIRT,
    /** Clears dirt where it lands. */
    RIOT_BOMB,
    /** Clears dirt around the tank that fires it. */
    RIOT_CHARGE,
    /** A straight line through dirt and shields. */
    LASER,
    /** Harmless, and does not end the turn. */
    TRACER,
    /** Absorbs its strength in damage. */
    SHIELD,
    /** A shield that also turns shells away, losing its reach in strength each time. */
    DEFLECTOR,
    PARACHUTE,
    /** Restores its strength as a percentage of full health. */
    BATTERY,
    /** One unit drives one column. */
    FUEL,
    /** Steers the next shell once an enemy is within its reach. */
    GUIDANCE;

    public boolean isWeapon() {
        return compareTo(SHIELD) < 0;
    }

    public boolean isShield() {
        return this == SHIELD || this == DEFLECTOR;
    }

    /** Whether it leaves the gun as a shell. */
    public boolean flies() {
        return isWeapon() && this != LASER && this != RIOT_CHARGE;
    }
}
