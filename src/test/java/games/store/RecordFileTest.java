package games.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordFileTest {
    @TempDir
    Path folder;

    @Test
    void twoProcessesOnOneRecordBothKeepTheirMoves() throws IOException {
        Path path = Files.writeString(folder.resolve("m.game"), "start");
        RecordFile one = RecordFile.opened(path, Files.readAllBytes(path), null);
        RecordFile other = RecordFile.opened(path, Files.readAllBytes(path), null);
        one.save("first");
        other.save("other");
        one.save("first again");
        assertThat(path).hasContent("first again");
        assertThat(other.path()).hasFileName("m-2.game").hasContent("other");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateRecordStaysPrivate() throws IOException {
        Path path = Files.writeString(folder.resolve("m.game"), "start");
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
        RecordFile.opened(path, Files.readAllBytes(path), null).save("more");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-------");
    }

    @Test
    void aRematchGetsTheNextFreeName() throws IOException {
        RecordFile file = RecordFile.fresh(folder.resolve("duel"), null);
        for (String text : List.of("one", "two", "three")) {
            file.save(text);
            file = file.next();
        }
        assertThat(folder.resolve("duel")).hasContent("one");
        assertThat(folder.resolve("duel-3")).hasContent("three");
    }

    @Test
    void aRecordSavedElsewhereIsListedOnceAndUntilItIsDeleted() throws IOException {
        Home home = new Home(folder.resolve("home"));
        Path path = folder.resolve("mine.game");
        RecordFile.fresh(path, home).save("one");
        RecordFile.opened(path, Files.readAllBytes(path), home).save("two");
        assertThat(home.records())
                .singleElement()
                .satisfies(entry -> assertThat(entry.file()).hasContent("two"));
        Files.delete(path);
        assertThat(home.records()).isEmpty();
    }

    @Test
    void whatAKilledSaveLeftIsSweptAwayOnceItIsOld() throws IOException {
        Path matches = Files.createDirectories(folder.resolve("matches"));
        Path fresh = Files.createFile(matches.resolve(".1.games-tmp"));
        Path stale =
                Files.setLastModifiedTime(Files.createFile(matches.resolve(".2.games-tmp")), FileTime.fromMillis(0));
        assertThat(new Home(folder).records()).isEmpty();
        assertThat(fresh).exists();
        assertThat(stale).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "Linux,X,,/u/.local/state/console-games",
        "Linux,XDG_STATE_HOME,/s,/s/console-games",
        "Mac OS X,X,,/u/Library/Application Support/console-games",
        "Windows 11,LOCALAPPDATA,/l,/l/console-games",
        "Linux,GAMES_HOME,/g,/g"
    })
    void theHomeIsThePlatformsFolderForState(String system, String variable, String value, String expected) {
        Home home = Home.locate(Map.of(variable, String.valueOf(value)), system, "/u");
        assertThat(home.newRecord("marble").path().getParent()).isEqualTo(Path.of(expected, "matches"));
    }

    @Test
    void settingsKeepWhatTheyDoNotUnderstand() throws IOException {
        Path file = Files.write(
                folder.resolve("settings"),
                "\uFEFF# mine\r\n THEME=light\r\nfuture = 1\r\n".getBytes(StandardCharsets.UTF_16LE));
        Preferences settings = new Home(folder).settings();
        assertThat(settings.read()).containsEntry("theme", "light");
        assertThat(settings.update(Map.of("theme", "dark", "name", "A = #1"))).isTrue();
        assertThat(file).hasContent("# mine\nfuture = 1\nname = A = #1\ntheme = dark\n");
        assertThat(settings.read()).containsEntry("name", "A = #1");
    }
}
