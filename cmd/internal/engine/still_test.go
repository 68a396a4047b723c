package engine_test

import (
	"strings"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// darkPaper is the background of the dark theme, as SVG writes it.
const darkPaper = "#12161f"

func TestAutoFollowsTheReaderOnScreenOnly(t *testing.T) {
	t.Parallel()
	p := openPage(t, "view=theory&theme=auto")
	isDark := func(svg any) bool { return strings.Contains(string(svg.([]byte)), darkPaper) }
	for _, dark := range []bool{true, false, true} {
		p.call("preferDark", args{"on": dark})
		if got := isDark(p.call("screenshot", nil)); got != dark {
			t.Errorf("the reader prefers dark: %v, but the screen is dark: %v", dark, got)
		}
	}
	if isDark(p.call("export", args{"format": "svg"}).(engine.Object)["bytes"]) {
		t.Error("the export is dark")
	}
	p.call("open", args{"spec": "view=duality&theme=auto"})
	if !isDark(p.call("screenshot", nil)) {
		t.Error("the next scene forgot the reader's setting")
	}
	p.call("set", args{"spec": "theme=light"})
	if isDark(p.call("screenshot", nil)) {
		t.Error("the light theme is dark")
	}
}

func TestStillChangesKeysForItselfAlone(t *testing.T) {
	t.Parallel()
	p := openPage(t, "theme=dark&at=700&play=0")
	before := p.object("pause", nil)["spec"]
	svg := p.call("still", args{"spec": "theme=light", "width": 720, "height": 500}).(string)
	if strings.Contains(svg, darkPaper) || !strings.Contains(svg, "Cycle 700 ") {
		t.Errorf("want a light picture of cycle 700, got %.400s", svg)
	}
	if after := p.object("pause", nil)["spec"]; after != before {
		t.Errorf("the scene changed from %v to %v", before, after)
	}
}

func TestStillGrowsToKeepItsPanels(t *testing.T) {
	t.Parallel()
	p := openPage(t, "view=theory&panels=all")
	labels := func(maxHeight int) int {
		svg := p.call("still", args{"width": 720, "height": 300, "maxHeight": maxHeight})
		return strings.Count(svg.(string), "<text")
	}
	if short, tall := labels(300), labels(900); tall <= short {
		t.Errorf("%d labels at a fixed height, and %d when it may grow", short, tall)
	}
}

func TestStillNeverWaitsForWork(t *testing.T) {
	t.Parallel()
	p := openPage(t, "view=experiment&runs=10000&cycles=10000")
	p.interrupt = func() { t.Error("it yielded") }
	if svg := p.call("still", args{"width": 720, "height": 500}); svg == "" {
		t.Error("it drew nothing")
	}
	if p.object("proceed", nil)["progress"] == nil {
		t.Error("it finished the work")
	}
}
