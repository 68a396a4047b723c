// Package scenetest works a scene as a user does, for the views' tests.
package scenetest

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/spec"
)

// Scene is a scene on a desktop's stage, whose failures fail a test.
type Scene struct {
	*scene.Scene
	t testing.TB
}

// Open opens a spec.
func Open(t testing.TB, link string) Scene {
	t.Helper()
	s, err := scene.Open(link, nil)
	if err != nil {
		t.Fatalf("%s: %v", link, err)
	}
	s.Resize(1280, 560, 1)
	return Scene{s, t}
}

// Must fails the test on an error.
func (s Scene) Must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%s: %v", s.Spec(), err)
	}
}

// At returns the centre of a handle.
func (s Scene) At(id string) draw.Point {
	s.t.Helper()
	return s.handle(id).Rect.Centre()
}

func (s Scene) handle(id string) panel.Handle {
	s.t.Helper()
	handles := s.Handles()
	i := slices.IndexFunc(handles, func(h panel.Handle) bool { return h.ID == id })
	if i < 0 {
		s.t.Fatalf("%s has no handle %q", s.Spec(), id)
	}
	return handles[i]
}

// Drag drags a handle to a point, by way of the point halfway there.
func (s Scene) Drag(id string, to draw.Point) {
	s.t.Helper()
	from := s.At(id)
	s.PointerDown(from)
	s.PointerMove(from.Lerp(to, 0.5))
	s.PointerMove(to)
	s.Must(s.PointerUp(to))
}

// Row returns the numbers in the first row of the exported data that has a name, by column.
func (s Scene) Row(name string) map[string]float64 {
	s.t.Helper()
	table := s.Table()
	for row := range table.Rows {
		if row[0] != name {
			continue
		}
		numbers := map[string]float64{}
		for i, cell := range row {
			if x, ok := cell.(float64); ok {
				numbers[table.Head[i]] = x
			}
		}
		return numbers
	}
	s.t.Fatalf("%s has no row %q", s.Spec(), name)
	return nil
}

// Near checks a number against an absolute tolerance.
func (s Scene) Near(name string, got, want, tolerance float64) {
	s.t.Helper()
	if got != want && !(math.Abs(got-want) <= tolerance) {
		s.t.Errorf("%s: %s is %v, want %v within %v", s.Spec(), name, got, want, tolerance)
	}
}

// Lines returns the paths that are stroked in a colour, in the order drawn.
func (s Scene) Lines(color draw.Color) [][]draw.Point {
	return s.paths(func(stroke draw.Stroke) bool { return stroke.Color == color })
}

// Curves returns the paths that have any of some strokes, in the order drawn.
func (s Scene) Curves(strokes ...draw.Stroke) [][]draw.Point {
	return s.paths(func(stroke draw.Stroke) bool { return slices.Contains(strokes, stroke) })
}

func (s Scene) paths(wanted func(draw.Stroke) bool) [][]draw.Point {
	picture, _ := s.Frame()
	var paths [][]draw.Point
	for _, op := range picture.Back.Ops {
		if op.Kind == draw.LineOp && wanted(op.Style.Stroke) {
			paths = append(paths, slices.Clone(op.Points))
		}
	}
	return paths
}

// Touches checks that a straight line meets a convex outline at a point and
// does not cut it, to within a fraction of a pixel.
func (s Scene) Touches(line, outline []draw.Point, at draw.Point) {
	s.t.Helper()
	along := line[1].Sub(line[0])
	side := func(p draw.Point) float64 {
		return ((p.X-line[0].X)*along.Y - (p.Y-line[0].Y)*along.X) / along.Len()
	}
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, p := range outline {
		lo, hi = min(lo, side(p)), max(hi, side(p))
	}
	s.Near("the point's distance from the line", side(at), 0, 0.01)
	s.Near("the outline's gap from the line", min(math.Abs(lo), math.Abs(hi)), 0, 0.3)
}

// Value returns what a handle says that it holds.
func (s Scene) Value(id string) string {
	s.t.Helper()
	return s.handle(id).Value
}

// Rounded checks that a text starts with the true number, correctly rounded to
// at least three significant digits.
func (s Scene) Rounded(name, text string, truth float64) {
	s.t.Helper()
	word, _, _ := strings.Cut(text, " ")
	written, err := strconv.ParseFloat(plain.Replace(word), 64)
	s.Must(err)
	for digits := 3; digits <= 17; digits++ {
		// The solver's last digits may tip a number that is all but halfway.
		if written == spec.Round(truth*(1-1e-9), digits) ||
			written == spec.Round(truth*(1+1e-9), digits) {
			return
		}
	}
	s.t.Errorf("%s: %s is written %s, but is %v", s.Spec(), name, text, truth)
}

var plain = strings.NewReplacer("−", "-", ",", "", "×10", "e", "⁻", "-",
	"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

// After returns the word that follows a phrase in a text, without any stop or comma at its end.
func (s Scene) After(text, phrase string) string {
	s.t.Helper()
	_, rest, found := strings.Cut(text, phrase)
	if !found {
		s.t.Fatalf("%s does not say %q:\n%s", s.Spec(), phrase, text)
	}
	return strings.TrimRight(strings.Fields(rest)[0], ".,:;")
}

// Off returns how far a point is from the nearest of some paths.
func Off(p draw.Point, paths ...[]draw.Point) float64 {
	least := math.Inf(1)
	for _, path := range paths {
		for i := range path {
			least = min(least, plot.Distance(p, path[max(i-1, 0)], path[i]))
		}
	}
	return least
}

// Bench times a drag of a handle: a new spec, view and picture for each move.
func Bench(b *testing.B, link, id string) {
	s := Open(b, link)
	from := s.At(id)
	s.PointerDown(from)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		s.PointerMove(from.Add(draw.Pt(float64(i%40-20), float64(i%7))))
		s.Frame()
	}
}

// Words returns all the text on the picture, a line for each piece.
func (s Scene) Words() string {
	picture, _ := s.Frame()
	var words strings.Builder
	for _, op := range slices.Concat(picture.Back.Ops, picture.Front.Ops) {
		if op.Kind == draw.TextOp {
			words.WriteString(op.Text + "\n")
		}
	}
	return words.String()
}

// Says checks that a text has some phrases. Its lines count as joined by spaces.
func (s Scene) Says(text string, phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.ReplaceAll(text, "\n", " "), phrase) {
			s.t.Errorf("%s: %q is missing from:\n%s", s.Spec(), phrase, text)
		}
	}
}

// Omits checks that a text has none of some phrases.
func (s Scene) Omits(text string, phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(strings.ReplaceAll(text, "\n", " "), phrase) {
			s.t.Errorf("%s: %q is in:\n%s", s.Spec(), phrase, text)
		}
	}
}

// BenchPlay times a frame of a playing scene, a little after the cycle that its link gives.
func BenchPlay(b *testing.B, link string) {
	const framesToRewind = 600
	s := Open(b, link)
	s.Must(s.Finish(b.Context(), nil))
	start, _ := s.Playback()
	b.ReportAllocs()
	for frame := 0; b.Loop(); frame++ {
		if frame%framesToRewind == 0 {
			s.Seek(start.Cycle)
		}
		s.Advance(1.0 / 60)
		s.Frame()
	}
}
