package script

import (
	"errors"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/internal/worldtest"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

var coins = bandit.Coins(0.2, 0.6, 0.8)

// newRun puts a script in the first run of a world.
func newRun(t testing.TB, in *Interpreter, source string, w sim.World) *sim.Run {
	t.Helper()
	start, err := w.Prepare()
	if err != nil {
		t.Fatal(err)
	}
	environment := start(random.Stream(1), 0)
	code := agent.Code{Name: "mine", Source: source}
	return sim.NewRun(in.Start(code, environment.Shape(), random.Stream(2)), environment)
}

// play plays a script on three coins, and returns what it printed and why it stopped.
func play(t testing.TB, source string, cycles int) (string, *agent.ScriptError) {
	t.Helper()
	return finish(t, newRun(t, new(Interpreter), source, coins), cycles)
}

func finish(t testing.TB, r *sim.Run, cycles int) (string, *agent.ScriptError) {
	t.Helper()
	err := r.Play(cycles)
	failure, ok := errors.AsType[*agent.ScriptError](err)
	if err != nil && !ok {
		t.Fatalf("not a script's error: %v", err)
	}
	return r.Learner().(agent.Printer).Printed(), failure
}

// The three functions, each doing as little as it can.
const (
	idleStart = "def start(world): return {}\n"
	idleAct   = "def act(memory, state): return 0\n"
	idleLearn = "def learn(memory, state, action, reward, next_state): pass\n"
	idle      = idleStart + idleAct + idleLearn
)

// printedBy returns what some statements print at the top level of a script.
func printedBy(t *testing.T, statements string) string {
	t.Helper()
	printed, err := play(t, statements+"\n"+idle, 1)
	if err != nil {
		t.Fatalf("%v, after printing:\n%s", err, printed)
	}
	return printed
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestStartersLearnInEveryWorld(t *testing.T) {
	t.Parallel()
	// Moves at random earn 0.53 a cycle on these coins, and 0 in this row.
	worlds := map[string]struct {
		world sim.World
		least float64
	}{
		"coins": {bandit.Coins(0, 0.8, 0.8), 0.6},
		"row":   {worldtest.Row(1, -1000, 0, 1, 1, 1000), 100},
	}
	for _, starter := range assets.Starters() {
		for name, w := range worlds {
			const cycles = 1000
			r := newRun(t, new(Interpreter), starter.Source, w.world)
			if _, err := finish(t, r, cycles); err != nil || r.Reward() < w.least*cycles {
				t.Errorf("%s in the %s earned %v, with error %v", starter.Name, name, r.Reward(), err)
			}
		}
	}
}

func TestStartersFitANarrowEditor(t *testing.T) {
	t.Parallel()
	for _, starter := range assets.Starters() {
		for line := range strings.SplitSeq(starter.Source, "\n") {
			if len(line) > 60 {
				t.Errorf("%s has a line of %d columns: %s", starter.Name, len(line), line)
			}
		}
	}
}

func TestTheManualsExamplesRun(t *testing.T) {
	t.Parallel()
	examples := strings.Split(readFile(t, "../../docs/learners.md"), "```python\n")[1:]
	if len(examples) == 0 {
		t.Fatal("the manual has no examples")
	}
	for _, example := range examples {
		example, _, _ = strings.Cut(example, "```")
		printed, err := play(t, idle+example, 500) // its own functions replace the idle ones
		if err != nil {
			t.Errorf("%v, in:\n%s", err, example)
		}
		// A comment after a print gives its output.
		for line := range strings.Lines(example) {
			_, want, found := strings.Cut(line, "  # ")
			if found && strings.HasPrefix(line, "print(") && !strings.Contains(printed, want) {
				t.Errorf("the manual says %q, but the output is %q", want, printed)
			}
		}
	}
}

func TestPrintsWhatPythonPrints(t *testing.T) {
	t.Parallel()
	got := strings.Split(printedBy(t, readFile(t, "testdata/python.py")), "\n")
	want := strings.Split(readFile(t, "testdata/python.txt"), "\n")
	if len(got) != len(want) {
		t.Fatalf("got %d lines, want %d", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("got  %s\nwant %s", got[i], want[i])
		}
	}
}

func TestAnyEditorsFileRuns(t *testing.T) {
	t.Parallel()
	source := readFile(t, "testdata/ucb.py")
	total := func(source string) float64 {
		r := newRun(t, new(Interpreter), source, coins)
		if _, err := finish(t, r, 200); err != nil {
			t.Errorf("%v, in %q", err, source)
		}
		return r.Reward()
	}
	want := total(source)
	for name, saved := range map[string]string{
		"tabs":                strings.ReplaceAll(source, "    ", "\t"),
		"CRLF":                strings.ReplaceAll(source, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(source, "\n", "\r"),
		"a byte-order mark":   "\ufeff" + source,
		"no final newline":    strings.TrimSpace(source),
		"non-breaking spaces": strings.ReplaceAll(source, " ", "\u00a0"),
		"a Latin-1 comment":   "# caf\xe9\n" + source,
		"no imports":          strings.ReplaceAll(source, "import", "#"),
	} {
		if got := total(saved); got != want {
			t.Errorf("with %s it earned %v, want %v", name, got, want)
		}
	}
}

func TestAScriptIsToldTheShapeAndEachStep(t *testing.T) {
	t.Parallel()
	const source = `
def start(world):
    print(world.states, world.actions, world.levels, dir(world))
    return "mine"
def act(memory, state, spare=2): return spare
def learn(*all): print(all)
`
	r := newRun(t, new(Interpreter), source, worldtest.Row(0, 1, 0, 1, 1, 2.5))
	const want = "3 3 [0.0, 2.5] ['actions', 'levels', 'states']\n" +
		"('mine', 1, 2, 2.5, 2)\n('mine', 2, 2, 2.5, 2)\n"
	if got, err := finish(t, r, 2); got != want || err != nil {
		t.Errorf("got %q, with error %v", got, err)
	}
}

func TestNothingCarriesOverBetweenRuns(t *testing.T) {
	t.Parallel()
	const source = idleLearn + `
seen = []
def start(world):
    world.levels.append(9)
    print(world.levels)
def act(memory, state, kept=[]):
    seen.append(1)
    kept.append(1)
    print(len(seen), len(kept))
    return 0
`
	var in Interpreter
	var group sync.WaitGroup
	for range 8 {
		r := newRun(t, &in, source, coins)
		group.Go(func() {
			err := r.Play(2)
			if got := r.Learner().(agent.Printer).Printed(); got != "[0.0, 1.0, 9]\n1 1\n2 2\n" {
				t.Errorf("got %q, with error %v", got, err)
			}
		})
	}
	group.Wait()
}

func TestWatchHearsWhoIsRunning(t *testing.T) {
	t.Parallel()
	var heard []string
	in := Interpreter{Watch: func(name string) { heard = append(heard, name) }}
	start := func(name, source string) sim.Learner {
		return in.Start(agent.Code{Name: name, Source: source}, worldtest.Start(t, coins).Shape(), 0)
	}
	a, b, broken := start("a", idle), start("b", idle), start("broken", "(")
	for _, learner := range []sim.Learner{a, a, b, a, broken, broken} {
		learner.Act(0)
	}
	if want := []string{"a", "b", "a", "broken"}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}

	heard = nil
	start("endless", "while True: pass").Act(0)
	if want := mostSteps / stepsPerTick; len(heard) < want || len(heard) > want+3 {
		t.Errorf("heard %d beats of an endless loop, want about %d", len(heard), want)
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	t.Parallel()
	in := Interpreter{clock: func() time.Duration { panic("no clock") }}
	_, err := finish(t, newRun(t, &in, idle, coins), 1)
	if err == nil || err.Name != "mine" || !strings.Contains(err.Cause, faultPrefix) {
		t.Errorf("got %v", err)
	}
}

func TestTheCacheIsBounded(t *testing.T) {
	t.Parallel()
	var in Interpreter
	padding := "#" + strings.Repeat(" ", mostCachedBytes/4)
	for i := range 10 {
		source := padding + strings.Repeat("\n", i)
		first, err := in.program(source)
		if again, _ := in.program(source); err != nil || again != first || len(in.cache) > 3 {
			t.Fatalf("source %d: error %v, and %d are cached", i, err, len(in.cache))
		}
	}
}

func FuzzNoSourcePanics(f *testing.F) {
	f.Add(readFile(f, "testdata/python.py"))
	for line := range strings.Lines(readFile(f, "testdata/python.py")) {
		f.Add(line)
	}
	for _, mistake := range readMistakes(f) {
		f.Add(mistake.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		_, err := play(t, source, 3)
		if err == nil {
			return
		}
		lines := 1 + strings.Count(source, "\n") + strings.Count(source, "\r")
		if err.Cause == "" || strings.HasPrefix(err.Cause, faultPrefix) || err.Line > lines {
			t.Errorf("got %v", err)
		}
	})
}

// BenchmarkUCB times a cycle, with its share of the start of a run of 1,000.
// testdata/baseline.py times the same file in Python.
func BenchmarkUCB(b *testing.B) {
	source := readFile(b, "testdata/ucb.py")
	in := Interpreter{Watch: func(string) {}}
	b.ReportAllocs()
	for left := b.N; left > 0; left -= 1000 {
		if err := newRun(b, &in, source, coins).Play(min(left, 1000)); err != nil {
			b.Fatal(err)
		}
	}
}
