//go:build readers

package script

import (
	"encoding/json"
	"os/exec"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/sim"
)

// These tests run the same files in real Python.

func python(t *testing.T, args ...string) []byte {
	t.Helper()
	command := exec.CommandContext(t.Context(), "python3", append([]string{"-Xutf8"}, args...)...)
	command.Stderr = t.Output()
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("python3 %v: %v", args, err)
	}
	return printed
}

// movesInPython returns the moves of one run of a file, on the coins with fixed luck.
func movesInPython(t *testing.T, path string) []int {
	t.Helper()
	var result struct {
		Moves []int `json:"moves"`
	}
	printed := python(t, "testdata/baseline.py", path, "1", "1000", "--fixed")
	if err := json.Unmarshal(printed, &result); err != nil || len(result.Moves) != 1000 {
		t.Fatalf("%s gives %d moves, with error %v", path, len(result.Moves), err)
	}
	return result.Moves
}

func TestPythonPrintsTheExpectedText(t *testing.T) {
	t.Parallel()
	if got := string(python(t, "testdata/python.py")); got != readFile(t, "testdata/python.txt") {
		t.Errorf("got:\n%s", got)
	}
}

func TestPythonRunsTheStartersThatNeedNoSolver(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"greedy", "egreedy", "softmax"} {
		moves := movesInPython(t, "../../assets/learners/"+name+".py")
		if slices.Min(moves) < 0 || slices.Max(moves) > 2 {
			t.Errorf("%s moves outside the three arms", name)
		}
	}
}

func TestPythonMakesTheSameMoves(t *testing.T) {
	t.Parallel()
	const path = "testdata/steady.py"
	shape := sim.Shape{States: 1, Actions: 3, Levels: []float64{0, 1}}
	learner := new(Interpreter).Start(agent.Code{Source: readFile(t, path)}, shape, random.Stream(1))
	chances := []float64{0.2, 0.6, 0.8}
	for cycle, want := range movesInPython(t, path) {
		step := sim.Step{Action: learner.Act(0)}
		if step.Action != want {
			t.Fatalf("move %d is %d, and %d in Python", cycle, step.Action, want)
		}
		luck := float64(cycle*37%101) / 101 // as in baseline.py
		if luck < chances[step.Action] {
			step.Level = 1
		}
		learner.Learn(&step)
	}
}
