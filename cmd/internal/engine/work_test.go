package engine_test

import (
	"errors"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// endless is a run that no test waits for.
const endless = "agents=gibbs,entropy,thompson&cycles=1e7&play=0"

func TestCancelStopsACallThatWaitsAndHoldsTheWork(t *testing.T) {
	t.Parallel()
	for method, a := range map[string]args{
		"seek":    {"cycle": 1e7},
		"step":    {"by": -1},
		"readout": nil,
		"export":  {"format": "svg"},
	} {
		p := openPage(t, endless+"&at=1e7")
		p.cancelNextLongCall()
		if _, err := p.Call(method, a); !errors.Is(err, engine.ErrCancelled) {
			t.Errorf("%s: got %v", method, err)
		}
		if p.Work() || p.object("pause", nil)["waiting"] == "" {
			t.Errorf("%s: the work goes on", method)
		}
	}
}

func TestACallAfterCancelIsServed(t *testing.T) {
	t.Parallel()
	p := openPage(t, endless)
	p.call("cancel", nil)
	p.call("export", args{"format": "svg", "unfinished": true})
	if p.Work() {
		t.Error("an unfinished export started the work")
	}

	const cycle = 200_000
	if got := cycleOf(p.object("seek", args{"cycle": cycle})); got != cycle {
		t.Errorf("the seek reached cycle %d", got)
	}
	if got := p.object("readout", nil)["cycle"]; got != cycle {
		t.Errorf("the readout is of cycle %v", got)
	}
}

func TestAMoveIsComputedAlthoughTheEngineWasIdle(t *testing.T) {
	t.Parallel()
	p := openPage(t, "preset=you")
	for want := 1; want <= 3; want++ {
		for p.wantsWork {
			p.Yield()
		}
		p.call("move", args{"name": "left"})
		if got := p.object("readout", nil)["cycle"]; got != want {
			t.Errorf("move %d reached cycle %v", want, got)
		}
	}
}

func TestTheShellHearsThatWorkHasEnded(t *testing.T) {
	t.Parallel()
	for name, finish := range map[string]func(*page){
		"by itself":    func(p *page) { p.call("proceed", nil) },
		"in an export": func(p *page) { p.call("export", args{"format": "svg"}) },
	} {
		p := openPage(t, "agents=gibbs,entropy&cycles=300000&at=300000")
		finish(p)
		for p.wantsWork {
			p.Yield()
		}
		if p.lastState["progress"] != nil {
			t.Errorf("%s: the last state still shows progress", name)
		}
	}
}

func TestAFrameNeverStartsInTheMiddleOfACall(t *testing.T) {
	t.Parallel()
	p := openPage(t, "play=0")
	var isDone atomic.Bool
	var frames sync.WaitGroup
	frames.Go(func() {
		for !isDone.Load() {
			p.frame()
		}
	})
	defer frames.Wait()
	defer isDone.Store(true)

	handles := func() any {
		state, err := p.Call("open", args{"spec": "view=theory"})
		if err != nil {
			t.Fatal(err)
		}
		return state.(engine.Object)["handles"]
	}
	first := handles()
	for range 50 {
		if !reflect.DeepEqual(handles(), first) {
			t.Fatal("a frame disturbed the layout")
		}
	}
}

// These frames run on the false clock of synctest.
func TestFramesPlayTheSceneWhileItIsSeen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		p := openPage(t, "speed=100&cycles=300")
		framesApart := func(count int, gap time.Duration) {
			for range count {
				time.Sleep(gap)
				p.frame()
			}
		}
		cycle := func() int { return p.object("readout", nil)["cycle"].(int) }

		framesApart(11, 100*time.Millisecond)
		played := cycle()
		if played == 0 || !slices.IsSorted(p.cycles) || !slices.Contains(p.cycles, played) {
			t.Errorf("at cycle %d the shell has heard %v", played, p.cycles)
		}

		p.call("visible", args{"on": false})
		framesApart(10, time.Second)
		p.call("visible", args{"on": true})
		framesApart(1, time.Second)
		if cycle() != played {
			t.Errorf("out of sight it went from cycle %d to %d", played, cycle())
		}

		framesApart(1, time.Hour)
		if gained := cycle() - played; gained < 1 || gained > 26 {
			t.Errorf("a hitch played %d cycles, and not a quarter of a second's", gained)
		}

		framesApart(100, 100*time.Millisecond)
		if cycleOf(p.lastState) != 300 {
			t.Error("the shell did not hear that the run ended")
		}
		if changed, more := p.frame(); changed || more {
			t.Error("it draws on after the end")
		}
	})
}
