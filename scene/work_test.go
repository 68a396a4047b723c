package scene

import (
	"errors"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene/internal/view"
)

// chore is a job of some milliseconds, the first of which is held up.
type chore struct {
	view.View
	done, steps int
	hitch       time.Duration
}

func (c *chore) Progress() float64 { return float64(c.done) / float64(c.steps) }

func (c *chore) Work() {
	time.Sleep(time.Millisecond + c.hitch)
	c.done, c.hitch = c.done+1, 0
}

func TestOnlyLongWorkWaitsWhateverHoldsItUp(t *testing.T) {
	t.Parallel()
	for job, waits := range map[*chore]bool{
		{steps: 4000}: false, {steps: 300, hitch: time.Minute}: false, {steps: 7000}: true,
	} {
		synctest.Test(t, func(t *testing.T) {
			s := &Scene{view: job, work: work{mayAsk: true}}
			for s.Busy() {
				s.Work(12 * time.Millisecond)
			}
			if (s.Waiting() != "") != waits {
				t.Errorf("work of %d ms stopped after %d, saying %q", job.steps, job.done, s.Waiting())
			}
		})
	}
}

func TestTheTimeLeftIsRightAfterWorkersDropTheirParts(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		job := &chore{steps: 20_000}
		s := &Scene{view: job}
		for range 3 {
			for range 100 {
				s.Work(10 * time.Millisecond)
			}
			s.Cancel()
			job.done = 0
			if math.Round(s.secondsLeft()) != 20 {
				t.Errorf("with 20 seconds left, it says %q", s.Waiting())
			}
			s.Proceed()
		}
	})
}

func TestAReadyMadeRunNeverAsksHoweverSlowTheMachine(t *testing.T) {
	t.Parallel()
	mayAsk := map[string]bool{
		"view=bandit&seed=3&at=20&speed=10&theme=dark": false,
		"view=bandit&runs=10000":                       true,
		"preset=cloud&cycles=100000":                   true,
		"lesson=10&cycles=100000":                      true,
		"view=experiment":                              true,
	}
	for _, preset := range assets.Presets("bandit") {
		mayAsk["preset="+preset.Name] = false
	}
	for _, step := range []string{"7", "9", "10", "11", "12"} {
		mayAsk["lesson="+step] = false
	}
	for link, want := range mayAsk {
		s, err := Open(link, nil)
		if err != nil {
			t.Fatal(err)
		}
		if s.work.mayAsk != want {
			t.Errorf("%s may ask: %v", link, s.work.mayAsk)
		}
	}
}

func TestWorkThatWasStartedAgainIsNotHeldByAnEdit(t *testing.T) {
	t.Parallel()
	const link = "view=experiment&runs=10000"
	s, err := Open(link, nil)
	if err != nil {
		t.Fatal(err)
	}
	s.Cancel()
	err = errors.Join(s.Reopen("view=theory", nil), s.Reopen(link, nil))
	if err != nil || s.Busy() {
		t.Fatalf("coming back gives the error %v, or starts the work", err)
	}
	s.Proceed()
	if err := s.Set("theme=dark"); err != nil || !s.Busy() {
		t.Errorf("another theme gives the error %v, or holds the work", err)
	}
}
