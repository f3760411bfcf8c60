package games.render;

/** The colours that the whole suite shares. A game picks those of its own pieces with {@link #pick}. */
public enum Theme {
    DARK(0x12151C, 0x1E2430, 0xE4E8F0, 0x8C96AA, 0xFFC24B, 0x6FDB8F, 0xFF7B72),
    LIGHT(0xFAF7F0, 0xEAE4D6, 0x23262E, 0x666B78, 0xA85400, 0x1A7F37, 0xC4281C),
    /** Dark, with good and bad in blue and orange, and players from Okabe and Ito's palette. */
    COLORBLIND(0x12151C, 0x1E2430, 0xF2F2F2, 0x9AA2B2, 0xF0E442, 0x56B4E9, 0xE69F00);

    private static final int[] BRIGHT_PLAYERS = {
        0xFF6B6B, 0x5AB8FF, 0xFFD75A, 0x6FDB8F, 0xD08CFF, 0xFF9F45, 0x4FE3D6, 0xFF8FC8, 0xC3E85A, 0xE8E8E8
    };
    private static final int[] DEEP_PLAYERS = {
        0xC62828, 0x1259C3, 0x8F6A00, 0x1B7F3B, 0x7B2FBE, 0xC85000, 0x007C80, 0xBE1F7A, 0x587800, 0x3C4048
    };
    private static final int[] SAFE_PLAYERS = {
        0xE69F00, 0x56B4E9, 0xF0E442, 0x1FBF92, 0xDD8FBB, 0xFFFFFF, 0xF0701E, 0x4C8DFF, 0xB8B8B8, 0xB5F0DC
    };

    private final int background;
    private final int panel;
    private final int text;
    private final int dim;
    private final int accent;
    private final int good;
    private final int bad;

    Theme(int background, int panel, int text, int dim, int accent, int good, int bad) {
        this.background = background;
        this.panel = panel;
        this.text = text;
        this.dim = dim;
        this.accent = accent;
        this.good = good;
        this.bad = bad;
    }

    public int background() {
        return background;
    }

    /** The background of bars and dialogs. */
    public int panel() {
        return panel;
    }

    public Style text() {
        return Style.of(text);
    }

    public Style dim() {
        return Style.of(dim);
    }

    public Style border() {
        return Style.of(Rgb.mix(background, dim, 0.6));
    }

    public Style accent() {
        return Style.of(accent).bold();
    }

    public Style good() {
        return Style.of(good);
    }

    public Style bad() {
        return Style.of(bad);
    }

    /** The chosen row of a list. */
    public Style selected() {
        return accent().on(background).reversed();
    }

    /** The colour of a seat, or of anything else that comes in up to ten kinds. */
    public int player(int seat) {
        int[] colors = this == DARK ? BRIGHT_PLAYERS : this == LIGHT ? DEEP_PLAYERS : SAFE_PLAYERS;
        return colors[seat % colors.length];
    }

    /** A bright colour, deepened where it must stand out from a light background. */
    public int vivid(int color) {
        return pick(color, Rgb.mix(color, Rgb.BLACK, 0.3));
    }

    public int pick(int onDark, int onLight) {
        return this == LIGHT ? onLight : onDark;
    }
}
