package sandbox

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/worker"
	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
)

// The command's tests mark real learners. These look at the processes.

func TestMain(m *testing.M) {
	ServeIfChild()
	m.Run()
}

// playInPool plays one run of a learner with this act, and returns the children that it took.
func playInPool(ctx context.Context, t *testing.T, act string, progress func(float64)) (
	children []*process, err error,
) {
	t.Helper()
	source := "def start(w):\n  pass\ndef learn(m, s, a, r, n):\n  pass\ndef act(m, s):\n" + act
	learners := spec.LearnersTo([]agent.Code{{Name: "mine", Source: source}})
	s, err := spec.Spec{}.With(spec.Cycles.To("1e7"), learners)
	if err != nil {
		t.Fatal(err)
	}
	jobs, err := config.SharedJobs(s)
	if err != nil {
		t.Fatal(err)
	}
	pool := NewPool()
	defer pool.Close()
	err = pool.For(s)(ctx, jobs[0], progress)
	for range cap(pool.idle) {
		child := <-pool.idle
		if child != nil {
			children = append(children, child)
		}
		pool.idle <- child
	}
	if children == nil {
		t.Fatal("no child was started")
	}
	return children, err
}

func TestAGreedyScriptNeverHoldsTwiceTheLimitOnMemory(t *testing.T) {
	t.Parallel()
	for _, act := range []string{
		"  x = [0]\n  while True:\n    x = x + x",
		"  x = 'a' * 1000000\n  x = x.replace('a', x[:50000])",
		"  x = []\n  while True:\n    x.append([0] * 100000)",
	} {
		children, err := playInPool(t.Context(), t, act, nil)
		// Where the system is slow to give memory, the limit on time may come first.
		if !strings.Contains(fmt.Sprint(err), "more than the limit of") {
			t.Errorf("%q gives %v", act, err)
		}
		for _, child := range children {
			const kilobyte = 1 << 10
			peak := child.command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss * kilobyte
			if peak > 2*worker.MaxMemory {
				t.Errorf("%q held %d MB", act, peak>>20)
			}
		}
	}
}

func TestCancellingLeavesNoChildRunning(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	children, err := playInPool(ctx, t, "  return 0", func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	for _, child := range children {
		if child.command.ProcessState == nil {
			t.Error("a child is still running")
		}
	}
}
