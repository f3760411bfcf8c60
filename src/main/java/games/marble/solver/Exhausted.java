package games.marble.solver;

/** Abandons a search that has run out of time or memory. It never leaves this package. */
final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    enum Resource {
        TIME,
        MEMORY
    }

    private final Resource resource;

    Exhausted(Resource resource) {
        super(resource.name(), null, false, false);
        this.resource = resource;
    }

    Resource resource() {
        return resource;
    }
}
