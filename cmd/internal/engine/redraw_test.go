package engine_test

import (
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// drawingPage draws a frame, if one was asked for, whenever the engine yields.
type drawingPage struct {
	*page
	wantsFrame bool
}

func (p *drawingPage) RequestFrame() { p.wantsFrame = true }

func (p *drawingPage) Yield() {
	p.page.Yield()
	if p.wantsFrame {
		_, p.wantsFrame = p.frame()
	}
}

func TestTheScreenShowsWorkThatAnExportFinished(t *testing.T) {
	t.Parallel()
	p := &drawingPage{page: newPage(t)}
	p.Engine = engine.New(p, canvas)
	p.call("open", args{"spec": "runs=1000&cycles=1000&at=1000&play=0"})
	p.export(args{"format": "svg"})
	p.Yield()
	if changed, _ := p.frame(); changed {
		t.Error("no frame was asked for, so the screen still shows the unfinished work")
	}
}
