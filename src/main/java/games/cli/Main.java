package games.cli;

import games.terminal.Terminals;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;

/** The entry point of the jar. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Every option is read as text, so picocli need not load converters for dates, SQL and the rest.
        System.setProperty("picocli.converters.excludes", ".*");
        // System.out would swallow the error that says the reader has gone away.
        Surroundings here = new Surroundings(
                System.getenv(),
                Terminals.isAttached(),
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err));
        System.exit(new Launcher(here).run(args));
    }
}
