package main

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
)

// learnerWith returns a learner that counts its cycles in memory[0]. Its act starts on line 5.
func learnerWith(act ...string) string {
	return "import random\ndef start(world):\n    return [0]\n" +
		"def act(memory, state):\n    " + strings.Join(act, "\n    ") + "\n" +
		"def learn(memory, state, action, reward, next_state):\n    memory[0] += 1\n"
}

var (
	inTurn   = learnerWith("return memory[0] % 3")
	atRandom = learnerWith("return random.randrange(3)")
)

// writeFiles writes files into the test's own folder.
func writeFiles(t *testing.T, files map[string]string) {
	t.Helper()
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(inFolder(t, name)), 0o700); err != nil {
			t.Fatal(err)
		}
		put(t, name, text)
	}
}

func checkNear(t *testing.T, what, cell string, want float64) {
	t.Helper()
	if !near(value(t, cell), want) {
		t.Errorf("%s is %s, not %v", what, cell, want)
	}
}

func linkTo(t *testing.T, source string) string {
	t.Helper()
	s, err := spec.Spec{}.With(spec.LearnersTo([]agent.Code{{Name: "mine", Source: source}}))
	if err != nil {
		t.Fatal(err)
	}
	return "https://example.org/#" + s.String()
}

func inUTF16(text string) string {
	encoded, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(byteOrderMark+text)))
	return string(encoded)
}

const homework = "experiment view=bandit&arms=0.2,0.6,0.8&agents=ucb,max&runs=12&cycles=30&seed=5"

// mark marks the test's folder, and returns the rows by agent.
func mark(t *testing.T) (rows map[string]map[string]string, said string) {
	t.Helper()
	got := try(t, homework+" --learner $DIR/", "")
	if got.code != 0 {
		t.Fatalf("exit %d: %s", got.code, got.err)
	}
	rows = map[string]map[string]string{}
	for _, row := range records(t, got.out) {
		rows[row["agent"]] = row
	}
	return rows, got.err
}

func TestAFolderIsMarkedHoweverItsFilesWereSaved(t *testing.T) {
	t.Parallel()
	alike := map[string]string{
		"tabs.py":         strings.ReplaceAll(atRandom, "    ", "\t"),
		"crlf.py":         strings.ReplaceAll(atRandom, "\n", "\r\n"),
		"old mac.PY":      strings.ReplaceAll(atRandom, "\n", "\r"),
		"bom.star":        byteOrderMark + strings.TrimSpace(atRandom),
		"utf16.py":        inUTF16(atRandom),
		"latin.py":        "# caf\xe9\n" + atRandom,
		"link.txt":        linkTo(t, atRandom) + "\r\n",
		"prose.txt":       "My link: <" + linkTo(t, atRandom) + ">.\nIt is not clever.\n",
		"quote.py":        "# " + linkTo(t, inTurn) + "\n" + atRandom,
		"ann/mine.py":     atRandom,
		"bob/mine.py":     atRandom,
		"class/Lee, A.py": atRandom,
		"=1+1.py":         atRandom,
	}
	writeFiles(t, alike)
	writeFiles(t, map[string]string{
		"plain.py": atRandom, "turns.py": inTurn, "essay.docx": "", "__MACOSX/._plain.py": "\x00",
	})
	rows, said := mark(t)
	names := []string{
		"'=1+1", "Lee, A", "ann/mine", "bob/mine", "bom", "crlf", "latin", "link", "max", "old mac",
		"plain", "prose", "quote", "tabs", "turns", "ucb", "utf16",
	}
	if got := slices.Sorted(maps.Keys(rows)); !slices.Equal(got, names) {
		t.Fatalf("the rows are %q", got)
	}
	if !strings.Contains(said, "essay.docx") || strings.Count(said, "\n") != 1 {
		t.Errorf("it said %q", said)
	}
	for name, row := range rows {
		isAlike := !slices.Contains([]string{"max", "ucb", "turns"}, name)
		if isAlike && row["margin_low"] != rows["plain"]["margin_low"] || row["error"] != "" {
			t.Errorf("%s has %v, and plain %v", name, row, rows["plain"])
		}
	}

	// Ten pulls of each arm lose 10 × (0.6 + 0.2) in every run.
	turns, ucb := rows["turns"], rows["ucb"]
	checkNear(t, "the regret", turns["regret_mean"], 8)
	checkNear(t, "the margin", turns["margin"], value(t, ucb["regret_mean"])-8)
	const student = 2.200985160 // for 11 degrees of freedom, from tables
	reach := student * value(t, ucb["regret_sd"]) / math.Sqrt(12)
	checkNear(t, "its top", turns["margin_high"], value(t, turns["margin"])+reach)
	if turns["against"] != "ucb" || filepath.Base(turns["file"]) != "turns.py" {
		t.Errorf("the row is %v", turns)
	}
	for _, row := range records(t, printed(t, homework)) {
		if row["regret_mean"] != rows[row["agent"]]["regret_mean"] {
			t.Errorf("without the learners, %s has %v", row["agent"], row)
		}
	}
}

func TestWrongEndlessAndHugeLearnersGetAMessageAndTheRestAreMarked(t *testing.T) {
	t.Parallel()
	failures := map[string]struct{ source, message string }{
		"syntax":  {learnerWith("return (0"), "line "},
		"late":    {learnerWith("return 0 // (7 - memory[0])"), "line 5, in cycle 8 of run 1: "},
		"range":   {learnerWith("return 3"), "in cycle 1 of run 1: "},
		"empty":   {"", "start"},
		"binary":  {"\x00\x01", "not plain text"},
		"long":    {inTurn + strings.Repeat("# more\n", 1e6), "limit of 32 KB"},
		"endless": {learnerWith("while True:", "    pass"), "steps"},
		"deep":    {learnerWith("return act(memory, state)"), "line 5, in cycle 1"},
		"list":    {learnerWith("x = [0] * 1000000000"), "line 5, in cycle 1"},
		"squares": {learnerWith("x = 3", "while True:", "    x = x * x"), "line 7, in cycle 1"},
		"doubles": {learnerWith("x = 'ab'", "while True:", "    x = x + x"), "more than the limit"},
		"gulp":    {learnerWith("x = 'a' * 1000000", "x.replace('a', x[:50000])"), "256 MB"},
		"range9":  {learnerWith("x = list(range(2000000000))"), "limit"},
		"slow":    {learnerWith("x = [[0] * 1000000] * 1000000", "x == list(x)"), "limit of 5 seconds"},
	}
	files := map[string]string{"a good one.py": inTurn, "the last.py": inTurn}
	for name, f := range failures {
		files[name+".py"] = f.source
	}
	writeFiles(t, files)
	rows, said := mark(t)
	for name, f := range failures {
		row := rows[name]
		if !strings.Contains(row["error"], f.message) || row["regret_mean"]+row["margin"] != "" ||
			!strings.Contains(said, name+" has no results") {
			t.Errorf("%s has %v", name, row)
		}
	}
	checkNear(t, "the first one's regret", rows["a good one"]["regret_mean"], 8)
	checkNear(t, "the last one's regret", rows["the last"]["regret_mean"], 8)
}

func TestNothingCarriesOverBetweenRunsOrLearners(t *testing.T) {
	t.Parallel()
	counts := "seen = []\n" + learnerWith("seen.append(0)", "return len(seen) - memory[0] - 1")
	writeFiles(t, map[string]string{"a.py": counts, "b.py": counts})
	rows, _ := mark(t)
	for _, name := range []string{"a", "b"} { // The first place has each arm in a third of the runs.
		checkNear(t, name+"'s regret", rows[name]["regret_mean"], 8)
	}
}

func TestALearnerMakesTheSameRunInEveryCommandAndFromItsPicture(t *testing.T) {
	t.Parallel()
	writeFiles(t, map[string]string{"dice.py": atRandom})
	const scene = "agents=max&cycles=900&runs=1"
	last := func(csv string) map[string]string {
		rows := records(t, csv)
		return rows[len(rows)-1]
	}
	run := printed(t, "run "+scene+" --learner $DIR/dice.py")
	marked := last(printed(t, "experiment "+scene+" --learner $DIR/dice.py"))
	if end := last(run); end["agent"] != "dice" || end["total"] != marked["reward_mean"] {
		t.Errorf("the run ends with %v, and the experiment has %v", end, marked)
	}
	printed(t, "figure "+scene+" --learner $DIR/dice.py -o $DIR/race.svg")
	if printed(t, "run $DIR/race.svg") != run {
		t.Error("the picture holds another run")
	}
}

func TestPrintedTextGoesToStandardErrorAsText(t *testing.T) {
	t.Parallel()
	source := learnerWith(`print("\x1b[2J", memory[0])`, "return 0 // (2 - memory[0])")
	writeFiles(t, map[string]string{"mine.py": source})
	const twoLines = "mine: \uFFFD[2J 0\nmine: \uFFFD[2J 1\n"
	for _, command := range []string{"run", "figure -o $DIR/a.svg"} {
		if got := try(t, command+" cycles=2 --learner $DIR/mine.py", ""); got.err != twoLines {
			t.Errorf("%s said %q", command, got.err)
		}
		got := try(t, command+" cycles=3 --learner $DIR/mine.py", "")
		if got.code != exitFailed || got.out != "" || !strings.HasPrefix(got.err, twoLines) ||
			!strings.Contains(got.err, "“mine” has stopped: line 6, in cycle 3 of run 1") {
			t.Errorf("%s gave %+v", command, got)
		}
	}
}

func TestAPageBuiltWithALearnerMayRunItUnasked(t *testing.T) {
	t.Parallel()
	writeFiles(t, map[string]string{"mine.py": inTurn})
	argument := specArgument{Spec: "cycles=50&at=50", Learner: []string{inFolder(t, "mine.py")}}
	opening, err := argument.opening(t.Context(), console{})
	if err != nil {
		t.Fatal(err)
	}
	poster, err := opening.Poster(1280, 568)
	if err != nil || !strings.Contains(string(poster), ">mine<") ||
		!slices.Equal(opening.Code, []string{inTurn}) {
		t.Errorf("it may run %q, and its poster has the error %v", opening.Code, err)
	}
}

func TestLearnersThatCannotPlayAreRefused(t *testing.T) {
	t.Parallel()
	files := map[string]string{"none/notes.md": ""}
	for _, name := range strings.Split("abcdefgh", "") {
		files["many/"+name+".py"] = inTurn
	}
	writeFiles(t, files)
	for line, want := range map[string]string{
		"experiment --learner $DIR/absent.py":                        "no such file",
		"experiment --learner $DIR/none":                             "has no .py",
		"run --learner $DIR/many":                                    "experiment takes any number",
		"figure view=theory -o $DIR/a.svg --learner $DIR/many/a.py":  "learn, bandit and experiment",
		"figure --data a.csv -o $DIR/a.svg --learner $DIR/many/a.py": "--data has none",
	} {
		if got := try(t, line, ""); got.code != exitFailed || !strings.Contains(got.err, want) {
			t.Errorf("%s gave %+v", line, got)
		}
	}
}

func TestTheHomeworksAnswerGetsTheMarksThatTheDocsGive(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	answer := regexp.MustCompile("(?s)```python\n(.*?)```").FindSubmatch(page)[1]
	scene := regexp.MustCompile(`infotrail experiment '(.*)' --learner`).FindSubmatch(page)[1]
	writeFiles(t, map[string]string{"answer.py": string(answer)})
	rows := experimentRows(t, string(scene)+" --learner $DIR/")
	thompson, marks := rows[0], rows[1]
	want := fmt.Sprintf("regret is %.1f to Thompson's %.1f: a margin of %.1f, from %.1f to %.1f.",
		value(t, marks["regret_mean"]), value(t, thompson["regret_mean"]),
		value(t, marks["margin"]), value(t, marks["margin_low"]), value(t, marks["margin_high"]))
	if !strings.Contains(string(page), want) || marks["verdict"] != "better" {
		t.Errorf("it is %s, and its %s", marks["verdict"], want)
	}
}
