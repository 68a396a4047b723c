package engine_test

import (
	"io"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// args stands in for a JavaScript object. A file's bytes are a string.
type args map[string]any

func (a args) Text(name string) string {
	text, _ := a[name].(string)
	return text
}

func (a args) Texts(name string) []string {
	texts, _ := a[name].([]string)
	return texts
}

func (a args) Flag(name string) bool { return a[name] == true }

func (a args) Number(name string) (float64, bool) {
	switch x := a[name].(type) {
	case nil:
		return 0, false
	case int:
		return float64(x), true
	case float64:
		return x, true
	}
	return math.NaN(), true
}

func (a args) Object(name string) engine.Arguments {
	inner, _ := a[name].(args)
	return inner
}

func (a args) Bytes(name string) *io.SectionReader {
	text, given := a[name].(string)
	if !given {
		return nil
	}
	return io.NewSectionReader(strings.NewReader(text), 0, int64(len(text)))
}

// page stands in for the browser. It records what the shell would hear, and does the work that
// is asked for whenever the engine yields.
type page struct {
	*engine.Engine
	t *testing.T

	states     []engine.Object // those sent unasked
	lastState  engine.Object   // sent, or given as an answer
	cycles     []int
	progress   []float64
	toWorkers  []engine.Object
	wantsWork  bool
	idleYields int // those in which there was no work to do
	// interrupt, if set, runs once in the next long call, as a call from the shell would.
	interrupt func()
}

var canvas = engine.Canvas{Width: 1280, Height: 568, Ratio: 1}

func newPage(t *testing.T) *page {
	t.Helper()
	p := &page{t: t}
	p.Engine = engine.New(p, canvas)
	return p
}

func openPage(t *testing.T, link string) *page {
	t.Helper()
	p := newPage(t)
	p.object("open", args{"spec": link})
	return p
}

func (p *page) SendState(state engine.Object) {
	p.states = append(p.states, state)
	p.lastState = state
}

func (p *page) SendToWorkers(message engine.Object) { p.toWorkers = append(p.toWorkers, message) }

func (p *page) SendCycle(cycle int) { p.cycles = append(p.cycles, cycle) }
func (p *page) RequestFrame()       {}
func (p *page) RequestWork()        { p.wantsWork = true }

func (p *page) SendProgress(fraction float64) {
	p.progress = append(p.progress, fraction)
	if p.interrupt != nil {
		time.Sleep(50 * time.Millisecond) // This uses up the call's slice of time, so it yields next.
	}
}

func (p *page) Yield() {
	if interrupt := p.interrupt; interrupt != nil {
		p.interrupt = nil
		interrupt()
	}
	if p.wantsWork {
		p.wantsWork = p.Work()
		return
	}
	const endless = 100_000
	p.idleYields++
	if p.idleYields > endless {
		p.t.Fatal("a call waits for work that nobody was asked to do")
	}
}

// cancelNextLongCall presses Cancel at the first chance that a call gives.
func (p *page) cancelNextLongCall() {
	p.interrupt = func() { p.object("cancel", nil) }
}

// call makes a call that must succeed.
func (p *page) call(method string, a args) any {
	p.t.Helper()
	answer, err := p.Call(method, a)
	if err != nil {
		p.t.Fatalf("%s: %v", method, err)
	}
	if state, ok := answer.(engine.Object); ok && state["spec"] != nil {
		p.lastState = state
	}
	return answer
}

// object makes a call that must answer with an object.
func (p *page) object(method string, a args) engine.Object {
	p.t.Helper()
	return p.call(method, a).(engine.Object)
}

// export returns the bytes of an export.
func (p *page) export(options args) []byte {
	p.t.Helper()
	return p.object("export", options)["bytes"].([]byte)
}

// spec pauses the scene and returns its spec.
func (p *page) spec() string {
	p.t.Helper()
	return p.object("pause", nil)["spec"].(string)
}

func (p *page) frame() (changed, more bool) {
	_, changed, more = p.Frame(canvas.Width, canvas.Height, canvas.Ratio)
	return changed, more
}

func cycleOf(state engine.Object) int { return state["timeline"].(engine.Object)["cycle"].(int) }

// handle returns the first handle of a kind.
func handle(t *testing.T, state engine.Object, kind string) engine.Object {
	t.Helper()
	for _, h := range state["handles"].([]any) {
		if h := h.(engine.Object); h["kind"] == kind {
			return h
		}
	}
	t.Fatalf("no handle of the kind %s", kind)
	return nil
}
