package engine_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/worker"
	"github.com/infotrail/infotrail/solver/script"
)

// pool stands in for the shell's workers.js, with real workers.
type pool struct {
	*page
	workers []worker.Worker
	queues  [][]worker.Task // by worker
	starts  int             // how often the engine has asked for workers
	played  int             // the tasks that they have finished
}

// openPool opens a link in a page that has some workers ready. Its work does not stop to ask.
func openPool(t *testing.T, link string, count int) *pool {
	t.Helper()
	p := newPage(t)
	p.call("workers", args{"count": count})
	p.call("open", args{"spec": link})
	p.call("proceed", nil)
	workers := slices.Repeat([]worker.Worker{{Interpreter: &script.Interpreter{}}}, count)
	return &pool{page: p, workers: workers, queues: make([][]worker.Task, count)}
}

// deliver passes on the engine's messages.
func (p *pool) deliver() {
	for _, m := range p.toWorkers {
		switch m["type"] {
		case "start":
			p.starts++
		case "drop":
			clear(p.queues)
		case "play":
			queue := &p.queues[m["worker"].(int)]
			*queue = append(*queue, worker.Task{
				ID: m["task"].(int), Spec: m["spec"].(string), Job: m["job"].(string), Part: m["part"].(int),
			})
		}
	}
	p.toWorkers = nil
}

func (p *pool) queued() int {
	p.deliver()
	return len(slices.Concat(p.queues...))
}

// playSlice lets one worker play a slice, and gives its report to the engine.
func (p *pool) playSlice(i int) {
	p.t.Helper()
	if p.queued() == 0 || len(p.queues[i]) == 0 {
		return
	}
	task := p.queues[i][0]
	report, err := p.workers[i].Play(task, 0)
	if err != nil {
		p.t.Fatal(err)
	}
	message := args{"task": task.ID, "played": report.Played}
	if report.IsFinished {
		message["numbers"] = string(worker.BytesOf(report.Result.Numbers))
		message["text"] = report.Result.Text
	}
	if e := report.Stopped; e != nil {
		message["stopped"] = args{
			"name": e.Name, "line": e.Line, "cycle": e.Cycle, "run": e.Run,
			"cause": e.Cause, "printed": e.Printed,
		}
	}
	if report.IsFinished || report.Stopped != nil {
		p.queues[i] = p.queues[i][1:]
		p.played++
	}
	p.call("report", message)
}

// finish lets the workers take turns at random until the scene's work is done.
func (p *pool) finish() {
	p.t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for p.Work() || p.queued() > 0 {
		p.playSlice(random.IntN(len(p.workers)))
	}
}

// Each has enough work to be lent.
var sharedScenes = []string{
	"runs=200&cycles=4000",
	"preset=paper&runs=40&cycles=20000&window=500&forget=0.01&avoid=0.5&run=3",
	"lens=choice&runs=100&cycles=3000&at=700",
	"lens=joint&runs=100&cycles=3000",
	"view=bandit&runs=1200&at=800",
	"view=bandit&arms=0.1,0.2,0.3,0.4,0.5&agents=ucb,egreedy:0.3&runs=50&cycles=30000",
	"preset=trajectory-fig2&runs=300",
	"preset=trajectory-fig3&runs=100",
	"preset=tuning&runs=40",
}

func TestNumbersAndPicturesDoNotDependOnWhoComputedThem(t *testing.T) {
	t.Parallel()
	for _, link := range sharedScenes {
		t.Run(link, func(t *testing.T) {
			t.Parallel()
			alone := openPage(t, link+"&play=0")
			helped := openPool(t, link+"&play=0", 3)
			helped.finish()
			if helped.played < 3 || helped.lastState["progress"] != nil {
				t.Fatalf("the workers played %d parts, and the progress is %v",
					helped.played, helped.lastState["progress"])
			}
			for _, format := range []string{"csv", "svg"} {
				options := args{"format": format}
				if !bytes.Equal(alone.export(options), helped.export(options)) {
					t.Errorf("the %s differs", format)
				}
			}
		})
	}
}

const longExperiment = "view=experiment&versus=none&p=0.5&runs=300&cycles=30000"

func TestWorkersAreAskedForOnceAndOnlyForLongWork(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]int{
		"": 0, "view=bandit": 0, "view=experiment": 0, "cycles=1e7": 0, longExperiment: 1,
	} {
		p := openPool(t, link, 0)
		p.Work()
		p.Work()
		if p.deliver(); p.starts != want {
			t.Errorf("%q asked for workers %d times", link, p.starts)
		}
	}
}

func TestTheEngineRestsWhileWorkersPlayAndGoesOnWithoutThem(t *testing.T) {
	t.Parallel()
	const link = "view=experiment&versus=none&p=0.5&runs=100&cycles=10000"
	p := openPool(t, link, 2)
	for p.played < 2 {
		p.playSlice(1) // The first worker is stuck.
	}
	if p.Work() {
		t.Error("the engine plays parts too")
	}
	p.call("workers", args{"count": 0})
	options := args{"format": "csv"}
	if !bytes.Equal(p.export(options), openPage(t, link).export(options)) {
		t.Error("the numbers differ")
	}
}

func TestCancelOrAnotherSceneStopsTheWorkers(t *testing.T) {
	t.Parallel()
	for method, a := range map[string]args{"cancel": nil, "set": {"spec": "view=theory"}} {
		p := openPool(t, longExperiment, 2)
		if p.queued() == 0 {
			t.Fatal("the workers have nothing to do")
		}
		late := p.queues[0][0]
		p.call(method, a)
		p.call("report", args{"task": late.ID, "played": 0.5})
		if p.queued() > 0 {
			t.Errorf("after %s, the workers have %d tasks", method, p.queued())
		}
	}
}
