package learn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/scenetest"
	"github.com/infotrail/infotrail/scene/spec"
)

func firstCell(t *testing.T, s scenetest.Scene) panel.Handle {
	t.Helper()
	for _, h := range s.Handles() {
		if h.ID == "cell-1" {
			return h
		}
	}
	t.Fatalf("%s has no first cell", s.Spec())
	return panel.Handle{}
}

func TestACellsHandleFollowsTheFlip(t *testing.T) {
	t.Parallel()
	s := finished(t, "world=0.3,0,0.9x2&flip=100")
	for _, step := range []struct {
		cycle int
		want  string
	}{
		{100, "chance 30%, prize 1"}, {101, "chance 90%, prize 2"},
		{0, "chance 30%, prize 1"}, {200, "chance 90%, prize 2"},
	} {
		s.Seek(step.cycle)
		if got := firstCell(t, s).Value; got != step.want {
			t.Errorf("at cycle %d the first cell has %s, want %s", step.cycle, got, step.want)
		}
	}
	s.Must(s.Commit("cell-1", []string{"0.5", "3", "1"}))
	s.Must(s.Finish(t.Context(), nil))
	if got := firstCell(
		t,
		s,
	).Value; got != "chance 50%, prize 3" ||
		spec.World.Text(s.Spec()) != "0.3,0,0.5x3" {
		t.Errorf("after its edit the first cell has %s, in %s", got, s.Spec())
	}
}

func TestAWholeColumnEditsItsCellAndShowsTheBeliefs(t *testing.T) {
	t.Parallel()
	s := finished(t, "world=1x2&agents=max,noisy&panels=world")
	column := firstCell(t, s)
	for _, down := range []float64{0.02, 0.3, 0.98} {
		s.PointerMove(draw.Pt(column.Rect.Centre().X, column.Rect.Y+down*column.Rect.H))
		if words := s.Words(); s.Cursor() != "pointer" || strings.Count(words, "2.00 (") < 2 {
			t.Errorf(
				"%v of the way down, the cursor is %s and the picture says:\n%s",
				down,
				s.Cursor(),
				words,
			)
		}
	}
	picture, _ := s.Frame()
	for _, op := range picture.Front.Ops {
		if op.Kind == draw.MarkerOp && !column.Rect.Contains(op.Points[0]) {
			t.Errorf("an agent at %v is outside the handle %v", op.Points[0], column.Rect)
		}
	}
}

// Each agent's prizes avoid it alone, so no one present rate is the cell's.
func TestACellThatPrizesAvoidGivesItsStartingRate(t *testing.T) {
	t.Parallel()
	s := finished(t, "world=0.8&avoid=1")
	s.Focus("cell-1")
	says(t, s.Words(), "Cell 1: starting chance 80%, prize 1")
}

func TestCellsTooNarrowForAFingerAreEditedTogether(t *testing.T) {
	t.Parallel()
	s := finished(t, "panels=world&world=0.1,0.2,"+strings.Repeat("0,", 13)+"0.9x2")
	s.Resize(320, 300, 1)
	if h := firstCell(t, s); h.Label != "Cells 1 to 2" || h.Value != "0.1,0.2" {
		t.Fatalf("the first handle is %q, with %q", h.Label, h.Value)
	}
	if err := s.Commit("cell-1", []string{"0.5, 2"}); err == nil {
		t.Error("a chance of 2 is taken")
	}
	s.Must(s.Commit("cell-1", []string{"0.5x3; p; 1"}))
	if got, want := spec.World.Text(
		s.Spec(),
	), "0.5x3,p,1,"+strings.Repeat(
		"0,",
		13,
	)+"0.9x2"; got != want {
		t.Errorf("the world is %s, want %s", got, want)
	}
}

func TestAClipsLabelsFollowTheFlip(t *testing.T) {
	t.Parallel()
	s := finished(t, "world=0.3,0,0.9x2&flip=100&panels=world")
	camera, err := s.Camera(t.Context(), scene.DefaultShot, nil)
	s.Must(err)
	for at, want := range map[float64]string{0: "30% × 1", 1: "90% × 2"} {
		picture, err := camera.Clip(t.Context(), at, 0.05)
		s.Must(err)
		first := slices.IndexFunc(picture.Back.Ops, func(op draw.Op) bool {
			return strings.Contains(op.Text, "% ×")
		})
		if got := picture.Back.Ops[first].Text; got != want {
			t.Errorf("%v of the way through, the first cell is labelled %q, want %q", at, got, want)
		}
	}
}
