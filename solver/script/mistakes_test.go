package script

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the messages in testdata/mistakes.txt")

const mistakesPath = "testdata/mistakes.txt"

// mistake is a script, and the message that it gets. In the file, an arrow stands before
// the message and a blank line after it.
type mistake struct{ source, message string }

func readMistakes(t testing.TB) (mistakes []mistake) {
	t.Helper()
	for rest := readFile(t, mistakesPath); rest != ""; {
		var m mistake
		m.source, rest, _ = strings.Cut(rest, "\n→ ")
		m.message, rest, _ = strings.Cut(rest, "\n\n")
		mistakes = append(mistakes, m)
	}
	return mistakes
}

func TestEachMistakeGetsItsMessage(t *testing.T) {
	t.Parallel()
	jargon := []string{"tarlark", "NoneType", "builtin", "§", "<pro", "<met", "__", "want", "got "}
	var file strings.Builder
	for _, m := range readMistakes(t) {
		_, err := play(t, m.source, 10)
		if err == nil {
			t.Fatalf("no error in:\n%s", m.source)
		}
		got := err.Error()
		file.WriteString(m.source + "\n→ " + got + "\n\n")
		if got != m.message && !*update {
			t.Errorf("%s\ngot  %s\nwant %s", m.source, got, m.message)
		}
		for _, word := range jargon {
			if strings.Contains(got, word) {
				t.Errorf("%q is jargon, in: %s", word, got)
			}
		}
	}
	if *update {
		if err := os.WriteFile(mistakesPath, []byte(file.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTranslationKeepsTheLines(t *testing.T) {
	t.Parallel()
	source := readFile(t, "testdata/python.py") + "1 / 0"
	want := strings.Count(source, "\n") + 1
	for _, end := range []string{"\n", "\r\n"} {
		printed, err := play(t, strings.ReplaceAll(source, "\n", end), 1)
		if err == nil || err.Line != want || err.Printed != printed || printed == "" {
			t.Errorf("got %v, want an error on line %d that keeps the output", err, want)
		}
	}
}

func TestAFileThatIsNotUTF8IsRefused(t *testing.T) {
	t.Parallel()
	for _, source := range []string{"\xff\xfed\x00e\x00f\x00", "d\x00"} {
		if _, err := play(t, source, 1); err == nil || !strings.Contains(err.Cause, "UTF-8") {
			t.Errorf("%q: got %v", source, err)
		}
	}
}
