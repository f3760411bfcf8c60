package games.memory.model;

/** What an eye sees at one place on the table. Only a card that is face up has a letter. */
public sealed interface Card {
    enum Blank implements Card {
        FACE_DOWN,
        REMOVED
    }

    record FaceUp(char letter) implements Card {}
}
