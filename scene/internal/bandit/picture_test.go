package bandit_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
)

// texts returns the texts of a small bandit's picture at its last cycle, and their boxes.
func texts(t *testing.T, link string, width, height, window float64) map[string][]draw.Rect {
	s := scenetest.Open(t, link+"&runs=60&cycles=100&at=100&play=0")
	s.Must(s.Finish(t.Context(), nil))
	s.Resize(width, height, 1)
	s.ScrollIn(window)
	picture, _ := s.Frame()
	boxes := map[string][]draw.Rect{}
	for _, op := range slices.Concat(picture.Back.Ops, picture.Front.Ops) {
		if op.Kind == draw.TextOp {
			boxes[op.Text] = append(boxes[op.Text], op.TextStyle.Bounds(op.At, op.Text))
		}
	}
	return boxes
}

func TestMachinesOfThreeLevelsShowTheirLaws(t *testing.T) {
	t.Parallel()
	shown := texts(t, "preset=risky", 1280, 560, 0)
	for _, part := range []string{"1 (85%)", "0 (60%)", "2 (35%)", "2 (50%)"} {
		if len(shown[part]) != 1 {
			t.Errorf("%q is written %d times", part, len(shown[part]))
		}
	}
	if inGame := texts(t, "preset=risky&agents=you", 1280, 560, 0); inGame["1 (85%)"] != nil {
		t.Error("a player is shown the laws")
	}
}

func TestAPhoneShowsTheWholeTriangleBeforeAnyScrolling(t *testing.T) {
	t.Parallel()
	const window = 387 // what the page leaves of 360 × 640
	for _, link := range []string{"view=bandit", "preset=risky"} {
		corners := 0
		for text, boxes := range texts(t, link, 360, window, window) {
			if strings.HasPrefix(text, "always") && boxes[0].Bottom() <= window {
				corners++
			}
		}
		if corners != 3 {
			t.Errorf("%s names %d corners on the first screen", link, corners)
		}
	}
}

func TestASmallKnowledgeChartNamesItsAgents(t *testing.T) {
	t.Parallel()
	shown := texts(t, "view=bandit", 600, 330, 0)
	heading, axis := shown["Worth of knowledge"][0], shown["knowledge I (nats)"][0]
	chart := draw.Between(draw.Pt(heading.X, heading.Y), draw.Pt(axis.Right()+8, axis.Y))
	isInChart := func(box draw.Rect) bool { return chart.Contains(box.Centre()) }
	for _, name := range []string{"Greedy", "Sampling", "ε-greedy", "Optimist"} {
		if !slices.ContainsFunc(shown[name], isInChart) {
			t.Errorf("%s is at %v, and not in %v", name, shown[name], chart)
		}
	}
}

func TestNoContoursNumberStandsByKnowsNothing(t *testing.T) {
	t.Parallel()
	for height := 300.0; height < 900; height += 70 {
		shown := texts(t, "view=bandit&panels=simplex", 800, height, 0)
		near := shown["knows nothing"][0].Grow(12)
		for text, boxes := range shown {
			if _, err := strconv.ParseFloat(text, 64); err == nil && near.Overlap(boxes[0]) > 0 {
				t.Errorf("at the height %v, %s stands by the name", height, text)
			}
		}
	}
}
