package main

import (
	"bytes"
	"encoding/csv"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

// outcome is what a command line did.
type outcome struct {
	out, err string
	code     int
}

// try runs a command line, split at its spaces, with some standard input.
func try(t testing.TB, line, input string) outcome {
	var out, messages bytes.Buffer
	code := execute(t.Context(), strings.Fields(line), console{strings.NewReader(input), &out, &messages})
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

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func listing(t *testing.T) string {
	t.Helper()
	entries, err := os.ReadDir(".")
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
	overview := printed(t, "")
	for _, name := range strings.Fields("serve solve run experiment figure page site") {
		if help := printed(t, name+" --help"); !strings.Contains(overview, "  "+name+" ") || !strings.Contains(help, "    infotrail "+name+" ") {
			t.Errorf("%s is not listed, or has no example:\n%s", name, help)
		}
	}
	if got := printed(t, "--version"); len(strings.Fields(got)) != 2 {
		t.Errorf("the version is %q", got)
	}
}

func TestOverflowIsRefused(t *testing.T) {
	got := try(t, "solve --utility=1,0 --prior=1e-20,1 --alpha=0 --info=0.2 --branch=lower", "")
	if got.code != 1 || got.out != "" || !strings.Contains(got.err, "β too large") {
		t.Errorf("got %+v", got)
	}
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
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
		"figure -o a.png --reward=2":                  "give the file with --data",
		"solve --data=none.csv --beta=1":              "none.csv",
		"solve --spec=lens=choice --beta=1":           "--spec",
		"run colour=red":                              "no such key",
		"run view=theory":                             "only the learn view",
		"run cycles=10000001":                         "10000000",
		"run cycles=10000000&runs=1000":               "the limit is 10000000000",
		"experiment cycles=10000000&runs=1000":        "the limit is 10000000000",
		"experiment agents=you":                       "by hand",
		"experiment agents=max --claims":              "all three",
		"figure -o a.jpg":                             ".svg",
		"figure -o a.png --width=8193":                "8192",
		"figure -o a.png --size=huge":                 "slide",
		"figure -o a.png --panel=moon":                "simplex",
		"figure -o a.gif --seconds=121":               "at most 120",
		"figure -o none/a.png":                        "cannot write none/a.png",
		"figure -o a.png --data=-":                    "standard input: the file is empty",
		"figure none.svg -o a.png":                    "none.svg",
		"page -o a.txt":                               ".html",
		"site public seed=x":                          "seed",
	} {
		got := try(t, line, "")
		if got.code == 0 || got.out != "" || !strings.Contains(strings.ReplaceAll(got.err, "8,192", "8192"), cause) {
			t.Errorf("%s: got %+v, want an error with %q", line, got, cause)
		}
	}
	if left := listing(t); left != "" {
		t.Errorf("failures left %s", left)
	}
}
