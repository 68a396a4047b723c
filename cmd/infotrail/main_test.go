package main

import (
	"bytes"
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/sandbox"
)

// The processes that run learners are copies of this program.
func TestMain(m *testing.M) {
	sandbox.ServeIfChild()
	m.Run()
}

// outcome is what a command line did.
type outcome struct {
	out, err string
	code     int
}

// inFolder returns the path of a file in the test's own temporary folder.
func inFolder(t testing.TB, name string) string {
	// Join would clean the name, which may go through links.
	return t.ArtifactDir() + string(filepath.Separator) + name
}

// arguments splits a command line at its spaces. In it, $DIR/ is the test's own folder.
func arguments(t testing.TB, line string) []string {
	args := strings.Fields(line)
	for i, arg := range args {
		if before, name, found := strings.Cut(arg, "$DIR/"); found {
			args[i] = before + inFolder(t, name)
		}
	}
	return args
}

// try runs a command line with some standard input.
func try(t testing.TB, line, input string) outcome {
	var out, messages bytes.Buffer
	c := console{strings.NewReader(input), &out, &messages}
	code := execute(t.Context(), arguments(t, line), c)
	return outcome{out.String(), messages.String(), code}
}

// printed returns the output of a command line that must succeed quietly.
func printed(t testing.TB, line string) string {
	t.Helper()
	got := try(t, line, "")
	if got.code != 0 || got.err != "" {
		t.Fatalf("%s: exit %d: %s", line, got.code, got.err)
	}
	return got.out
}

// imported runs a command line that must succeed and say what it read.
func imported(t testing.TB, line, input string) outcome {
	t.Helper()
	got := try(t, line, input)
	if got.code != 0 || !strings.HasPrefix(got.err, "Read ") {
		t.Fatalf("%s: exit %d, saying %q", line, got.code, got.err)
	}
	return got
}

const byteOrderMark = "\uFEFF"

// records reads CSV as rows of cells by heading.
func records(t *testing.T, text string) []map[string]string {
	t.Helper()
	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, byteOrderMark))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var all []map[string]string
	for _, line := range lines[1:] {
		record := map[string]string{}
		for i, heading := range lines[0] {
			record[heading] = line[i]
		}
		all = append(all, record)
	}
	return all
}

func value(t *testing.T, text string) float64 {
	t.Helper()
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func near(got, want float64) bool {
	return got == want || math.Abs(got-want) <= 1e-8*max(1, math.Abs(got))
}

// content returns the text of a file in the test's folder.
func content(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(inFolder(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// put writes a file in the test's folder.
func put(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(inFolder(t, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// listing returns the names of the files in the test's folder.
func listing(t *testing.T) string {
	t.Helper()
	entries, err := os.ReadDir(t.ArtifactDir())
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return strings.Join(names, " ")
}

func TestHelp(t *testing.T) {
	t.Parallel()
	overview := printed(t, "")
	for _, name := range strings.Fields("serve solve run experiment figure page site") {
		help := printed(t, name+" --help")
		if !strings.Contains(overview, "  "+name+" ") ||
			!strings.Contains(help, "    infotrail "+name+" ") {
			t.Errorf("%s is not listed, or has no example:\n%s", name, help)
		}
	}
	if got := printed(t, "--version"); len(strings.Fields(got)) != 2 {
		t.Errorf("the version is %q", got)
	}
}

func TestOverflowIsRefused(t *testing.T) {
	t.Parallel()
	got := try(t, "solve --utility=1,0 --prior=1e-20,1 --alpha=0 --info=0.2 --branch=lower", "")
	if got.code != 1 || got.out != "" || !strings.Contains(got.err, "β too large") {
		t.Errorf("got %+v", got)
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for line, cause := range map[string]string{
		"slove":                                       `"solve"`,
		"solve --beta=1":                              "--utility",
		"solve --utility=0,1":                         "exactly one of",
		"solve --utility= --beta=1":                   "empty",
		"solve --utility=0,nan --beta=1":              "“nan” is not a number",
		"solve --utility=0,inf --beta=1":              "not finite",
		"solve --utility=0,1 --beta=1,234":            "could mean",
		"solve --utility=0,1 --beta=1 --info=1":       "together",
		"solve --utility=0,1 --mean=2":                "0 to 1",
		"solve --utility=0,1 --prior=1,-1 --beta=1":   "negative",
		"solve --utility=0,1 --prior=1 --beta=1":      "one prior weight for each",
		"solve --utility=0,1 --measure=1,2,3":         "--measure: give one weight for each",
		"solve --utility=0,1 --beta=1 --branch=lower": "--branch goes with --info",
		"solve --utility=0,1 --curve":                 "--curve does not apply",
		"solve --utility=0,1;1 --beta=1":              "row 2",
		"solve --utility=0,1;1,0 --alpha=2 --beta=1":  "--alpha does not apply to a table",
		"solve --utility=0,1;1,0 --gibbs":             "needs --beta",
		"solve --family=gaussian --prior=1 --beta=1":  "--prior does not apply",
		"solve --utility=0,1 --info=-0.2":             "error: information cannot be negative",
		"solve --utility=0,1 --beta=1 --names=1":      "--names chooses a column of a file",
		"solve --data=- --beta=1 --run=seed":          "give the file with --path",
		"figure -o $DIR/a.png --reward=2":             "give the file with --data",
		"solve --data=$DIR/none.csv --beta=1":         "none.csv",
		"solve --spec=lens=choice --beta=1":           "--spec",
		"run colour=red":                              "no such key",
		"run view=theory":                             "only the learn and bandit views",
		"run cycles=10000001":                         "10000000",
		"run cycles=10000000&runs=1000":               "the limit is 10000000000",
		"experiment cycles=10000000&runs=1000":        "the limit is 10000000000",
		"experiment agents=you":                       "by hand",
		"experiment agents=max --claims":              "all three",
		"experiment view=bandit --claims":             "use --pairs",
		"experiment agents=max --pairs":               "two agents",
		"figure -o $DIR/a.jpg":                        ".svg",
		"figure -o $DIR/a.png --width=8193":           "8192",
		"figure -o $DIR/a.png --size=huge":            "slide",
		"figure -o $DIR/a.png --panel=moon":           "simplex",
		"figure -o $DIR/a.gif --seconds=121":          "at most 120",
		"figure -o $DIR/none/a.png":                   "cannot write " + inFolder(t, "none/a.png"),
		"figure -o $DIR/a.png --data=-":               "standard input: the file is empty",
		"figure $DIR/none.svg -o $DIR/a.png":          "none.svg",
		"page -o $DIR/a.txt":                          ".html",
		"site $DIR/public seed=x":                     "seed",
	} {
		got := try(t, line, "")
		if got.code == 0 || got.out != "" ||
			!strings.Contains(strings.ReplaceAll(got.err, "8,192", "8192"), cause) {
			t.Errorf("%s: got %+v, want an error with %q", line, got, cause)
		}
	}
	if left := listing(t); left != "" {
		t.Errorf("failures left %s", left)
	}
}
