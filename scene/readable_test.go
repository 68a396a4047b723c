package scene_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/spec"
)

// windows are browser windows, from a small phone's to a laptop's. bars is the most
// height that the page's header, caption and footer take from each.
var windows = []struct{ width, height, bars float64 }{
	{320, 568, 270}, {360, 640, 260}, {375, 553, 260}, {390, 664, 260},
	{600, 400, 68}, {760, 560, 170}, {1280, 720, 152},
}

// longNames returns the keys that give long names to all that a scene names.
func longNames(s spec.Spec) string {
	list := func(stem string, count int) string {
		names := make([]string, count)
		for i := range names {
			names[i] = fmt.Sprintf("%s of a much longer kind %d", stem, i+1)
		}
		return strings.Join(names, ",")
	}
	var keys string
	if slices.Contains(s.View().Keys, spec.Names.Field) {
		keys += "&names=" + list("An agent", len(spec.Agents.Of(s)))
	}
	if table := spec.Utility.Of(s); slices.Contains(s.View().Keys, spec.States.Field) {
		keys += "&states=" + list("a state", len(table)) + "&actions=" + list("an action", len(table[0]))
	}
	return keys
}

func TestEveryPresetIsReadableInEveryWindow(t *testing.T) {
	t.Parallel()
	for _, view := range spec.Views {
		for _, preset := range view.Presets() {
			t.Run(view.Name+"/"+preset.Value, func(t *testing.T) {
				t.Parallel()
				link := "preset=" + preset.Value
				s := open(t, link)
				checkWindows(t, link, s)
				if names := longNames(s.Spec()); names != "" {
					checkWindows(t, link+" with long names", open(t, link+names))
				}
			})
		}
	}
}

func TestCrowdedScenesAreReadableInEveryWindow(t *testing.T) {
	t.Parallel()
	for name, link := range map[string]string{
		"learn/eight agents": "agents=max,noisy,randml,gibbs,entropy,egreedy,ucb,thompson&panels=all",
		"learn/long world":   "world=" + strings.Repeat("0.8,0,0.4x2,0.1x-1,", 4),
		"learn/joint":        "lens=joint",
		"bandit/eight agents": "view=bandit&runs=60&cycles=300&panels=all" +
			"&agents=max,noisy,randml,klucb,imed,egreedy,optimist,thompson",
		"bandit/one arm":   "view=bandit&runs=60&arms=0.5&panels=all",
		"bandit/tied arms": "view=bandit&runs=60&arms=0.5,0.5,0.5&panels=all",
		"bandit/four arms": "view=bandit&runs=60&arms=0.5,0.2,0.5,0.9&panels=all",
		"bandit/64 arms": "view=bandit&runs=4&panels=all&arms=" +
			strings.Repeat("0.8,0,0.4,0.1,", 16),
		"bandit/large levels": "preset=inside&runs=3&levels=-1500000,0,25000000&panels=all",
		"bandit/game over":    "preset=gamble&cycles=4&pulls=1,2,3,3",
		"theory/all panels":   "preset=three&panels=all",
		"experiment/all":      "preset=trajectory-fig3&panels=all&baseline=1&runs=4",
		"experiment/eight on a bandit": "view=experiment&kind=bandit&runs=12&cycles=100" +
			"&agents=max,noisy,randml,gibbs,entropy,egreedy,ucb,thompson",
		"experiment/pairs in two worlds": "view=experiment&runs=10&cycles=100" +
			"&agents=max,noisy,randml,gibbs,entropy,egreedy,ucb,thompson",
		"experiment/crowded study": "preset=tuning&kind=row&runs=10&cycles=100&values=0,0.01,0.1,1" +
			"&agents=max,optimist,gibbs,imed,egreedy,softmax,ucb,qlearning",
		"channel/large numbers": "view=channel&utility=1500000,-250000,0;400000,600000,0" +
			"&states=strong demand,weak demand&actions=build large plant,build small plant,wait",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkWindows(t, name, open(t, link))
		})
	}
}

// checkWindows checks a scene in each window: in a frame, where panels take
// turns, and as a page, which scrolls.
func checkWindows(t *testing.T, name string, s *scene.Scene) {
	s.Pause()
	s.Seek(slices.Max(moments(s)) * 3 / 10)
	var inFrames []map[string]bool
	for _, w := range windows {
		s.Resize(w.width, w.height-w.bars, 1)
		where := fmt.Sprintf("%s in a frame of %g × %g", name, w.width, w.height)
		inFrames = append(inFrames, checkTurns(t, where, s))
	}
	for i, w := range windows {
		room := w.height - w.bars
		s.Resize(w.width, room, 1)
		s.ScrollIn(room)
		s.Resize(w.width, max(room, s.MinHeight()), 1)
		where := fmt.Sprintf("%s in a page of %g × %g", name, w.width, w.height)
		if inPage := checkReadable(t, where, s); !maps.Equal(inPage, inFrames[i]) {
			t.Errorf("%s has the panels %v, but a frame has %v", where, inPage, inFrames[i])
		}
	}
}

// checkTurns checks each turn of the live picture, and returns the panels of them all.
func checkTurns(t *testing.T, name string, s *scene.Scene) map[string]bool {
	panels := checkReadable(t, name, s)
	for _, handle := range s.Handles() {
		if !strings.HasPrefix(handle.ID, "turn-") {
			continue
		}
		if err := s.Nudge(handle.ID, draw.Point{}); err != nil {
			t.Fatal(err)
		}
		maps.Copy(panels, checkReadable(t, name+", "+handle.ID, s))
	}
	return panels
}

// checkReadable checks the live picture, and returns the names of its panels.
func checkReadable(t *testing.T, name string, s *scene.Scene) map[string]bool {
	picture, _ := s.Frame()
	placed, zoom := s.Placed()
	if zoom < 1 {
		t.Errorf("%s: it is shrunk to %.2f, so a panel needs more than the whole picture", name, zoom)
		return map[string]bool{}
	}
	panels := map[string]bool{}
	for i, p := range placed {
		panels[p.Name] = true
		if !p.Limits.Fit(p.Rect) {
			t.Errorf("%s: the panel %s has %v, and needs %v", name, p.Name, p.Rect, p.Limits)
		}
		for _, other := range placed[:i] {
			if p.Rect.Overlap(other.Rect) > 0 {
				t.Errorf("%s: the panel %s lies on %s", name, p.Name, other.Name)
			}
		}
	}
	checkText(t, name, picture)
	checkType(t, name, picture)
	checkControls(t, name, picture, s.Handles())
	return panels
}

// checkType fails for type that is too small to read, or cut down to nothing.
func checkType(t *testing.T, name string, picture *draw.Picture) {
	const smallest = 9
	for _, op := range ops(picture) {
		if op.Kind == draw.TextOp && (op.TextStyle.Font.Size < smallest || op.Text == "…") {
			t.Errorf("%s: %q is set at %.1f pixels", name, op.Text, op.TextStyle.Font.Size)
		}
	}
}

// checkControls fails for a control that is off the picture, too small for a
// finger, covered by another, or crossed by text.
func checkControls(t *testing.T, name string, picture *draw.Picture, handles []scene.Handle) {
	const rounding = 0.01
	whole := draw.Rect{W: picture.Width, H: picture.Height}
	for i, h := range handles {
		if h.Drag == nil && h.Press == nil && h.Edit == nil {
			continue
		}
		centre := h.Rect.Centre()
		if !whole.Contains(centre) {
			t.Errorf("%s: %s is off the picture", name, h.ID)
		}
		if min(h.Rect.W, h.Rect.H) < panel.MinTarget-rounding {
			t.Errorf("%s: %s is only %.0f × %.0f", name, h.ID, h.Rect.W, h.Rect.H)
		}
		for _, over := range handles[i+1:] {
			bothPoints := h.IsPoint() && over.IsPoint() // the nearer of these takes a drag
			if over.Rect.Contains(centre) && !bothPoints {
				t.Errorf("%s: %s covers %s", name, over.ID, h.ID)
			}
		}
		for _, op := range ops(picture) {
			if op.Kind == draw.TextOp && crosses(lettersOf(op), h) {
				t.Errorf("%s: %q runs into %s", name, op.Text, h.ID)
			}
		}
	}
}

// crosses reports whether text lies on the mark that a handle drags, or partly on
// a button or a field. Text that is wholly inside one is its own.
func crosses(text draw.Rect, h scene.Handle) bool {
	const markRadius = 5
	switch shared := text.Overlap(h.Rect); {
	case h.IsPoint():
		return text.Overlap(draw.Around(h.Rect.Centre(), markRadius)) > 0
	case h.Drag != nil:
		return false // a whole figure that can be turned
	default:
		return shared > 0 && shared < 0.999*text.W*text.H
	}
}
