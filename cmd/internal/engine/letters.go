package engine

import "strings"

// withLettersNote adds to a note that the picture has letters which no font can draw. It
// does so once, and again only when those are other letters.
func (e *Engine) withLettersNote(note string) string {
	told := e.lettersNote
	e.lettersNote = ""
	if err := e.scene.CheckLetters(); err != nil {
		e.lettersNote = "Some letters cannot be drawn: " + err.Error() + "."
	}
	if e.lettersNote == told {
		return note
	}
	return strings.TrimSpace(note + " " + e.lettersNote)
}
