package games.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/** Writes files so that a reader, or a crash, sees the old text or the new and never a part. */
final class AtomicFiles {
    static final String TEMPORARY = ".games-tmp";

    private AtomicFiles() {}

    static void replace(Path file, byte[] bytes) throws IOException {
        Path temporary = temporaryFor(file);
        try {
            Files.write(temporary, bytes);
            keepPermissions(file, temporary);
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(temporary);
            throw e;
        }
    }

    /** A rename needs no leave from the file that it replaces, so that is asked for here. */
    private static void keepPermissions(Path file, Path replacement) throws IOException {
        if (!Files.exists(file)) {
            return;
        } else if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
            if (!permissions.equals(Files.getPosixFilePermissions(replacement))) {
                Files.setPosixFilePermissions(replacement, permissions);
            }
        }
    }

    /** Makes a new file, or returns false if the name is taken. */
    static boolean create(Path file, byte[] bytes) throws IOException {
        Path temporary = temporaryFor(file);
        try {
            Files.write(temporary, bytes);
            claim(file, temporary);
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** A link fails if the name is taken, even by a process that took it this instant. A move only looks first. */
    private static void claim(Path file, Path temporary) throws IOException {
        try {
            Files.createLink(file, temporary);
        } catch (UnsupportedOperationException | FileSystemException e) {
            Files.move(temporary, file);
        }
    }

    private static Path temporaryFor(Path file) {
        return file.resolveSibling("." + Long.toHexString(System.nanoTime()) + TEMPORARY);
    }
}
