package bandit

import (
	"os"
	"runtime"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/random"
	"github.com/infotrail/infotrail/solver/run"
	"github.com/infotrail/infotrail/solver/script"
	"github.com/infotrail/infotrail/solver/sim"
)

// TestScriptsMatchTheReference judges scripts as TestReference does the built-in learners,
// on fewer runs.
func TestScriptsMatchTheReference(t *testing.T) {
	t.Parallel()
	paths := map[string]string{
		"max":     "../../assets/learners/greedy.py",
		"egreedy": "../../assets/learners/egreedy.py",
		"ucb":     "../script/testdata/ucb.py",
	}
	for _, row := range readReference(t) {
		path, scripted := paths[row.agent]
		// WebAssembly is slower, and gives the same bits, so it plays only the short rows.
		if !scripted || runtime.GOARCH == "wasm" && row.cycles > 1000 {
			continue
		}
		t.Run(row.name, func(t *testing.T) {
			t.Parallel()
			ends := playRuns(t, setUpScript(t, row.config, path), row.runs/20, row.cycles)
			row.judge(t, ends)
		})
	}
}

func setUpScript(t *testing.T, c Config, path string) *run.Setup {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var interpreter script.Interpreter
	learner := agent.Custom("script", func(shape sim.Shape, stream random.Stream) sim.Learner {
		return interpreter.Start(agent.Code{Source: string(source)}, shape, stream)
	})
	setup, err := run.New(run.Config{World: c, Agents: []agent.Config{learner}, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}
