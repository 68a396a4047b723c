package scene_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
)

func ops(p *draw.Picture) []draw.Op { return slices.Concat(p.Back.Ops, p.Front.Ops) }

// checkFinite fails for any number that is not finite, drawn or written.
func checkFinite(t testing.TB, name string, p *draw.Picture) {
	t.Helper()
	for _, op := range ops(p) {
		sum := op.Rect.X + op.Rect.Y + op.Rect.W + op.Rect.H + op.Radius + op.At.X + op.At.Y +
			op.Style.Stroke.Width + op.TextStyle.Font.Size
		for _, point := range op.Points {
			sum += point.X + point.Y
		}
		if math.IsNaN(sum) || math.IsInf(sum, 0) || op.TextStyle.Font.Size < 0 ||
			strings.Contains(op.Text, "NaN") && !strings.Contains(p.Spec, "NaN") {
			t.Fatalf("%s at %g × %g draws %+v", name, p.Width, p.Height, op)
		}
	}
}

// stages are the room that the page leaves for the picture on a desktop, in a
// small embed and on a phone, and a full-HD slide.
var stages = [][2]int{{1280, 560}, {600, 310}, {390, 640}, {1920, 1080}}

func TestTextNeitherOverlapsNorClips(t *testing.T) {
	t.Parallel()
	for _, link := range showcase() {
		s := open(t, link)
		for _, cycle := range moments(s) {
			s.Seek(cycle)
			for _, size := range stages {
				checkText(
					t,
					fmt.Sprintf("%s at cycle %d, %v", link, cycle, size),
					still(t, s, size[0], size[1]),
				)
			}
		}
	}
}

// lettersOf returns the box of a text, less the tenth of an em that a line has to spare.
func lettersOf(op draw.Op) draw.Rect {
	return op.TextStyle.Bounds(op.At, op.Text).Grow(-op.TextStyle.Font.Size / 10)
}

func checkText(t *testing.T, name string, p *draw.Picture) {
	t.Helper()
	texts := slices.DeleteFunc(ops(p), func(op draw.Op) bool { return op.Kind != draw.TextOp })
	for i, a := range texts {
		if r := lettersOf(a); r.X < 0 || r.Y < 0 || r.Right() > p.Width || r.Bottom() > p.Height {
			t.Errorf("%s: %q is clipped", name, a.Text)
		}
		if strings.ContainsFunc(a.Text, func(r rune) bool { return !draw.Covers(r) }) {
			t.Errorf("%s: the typeface lacks a letter of %q", name, a.Text)
		}
		for _, b := range texts[:i] {
			if lettersOf(a).Overlap(lettersOf(b)) > 0 {
				t.Errorf("%s: %q overlaps %q", name, a.Text, b.Text)
			}
		}
	}
}

func TestAnySceneDrawsAtAnySize(t *testing.T) {
	t.Parallel()
	for _, link := range slices.Concat(showcase(), oddities) {
		s := open(t, link)
		for _, cycle := range slices.Compact([]int{0, slices.Max(moments(s))}) {
			s.Seek(cycle)
			for _, size := range [][2]int{{1, 1}, {8192, 1}, {1, 8192}, {330, 225}, {1280, 720}} {
				checkFinite(t, link, still(t, s, size[0], size[1]))
			}
		}
	}
}

func TestHoverAndPlayDrawEverywhere(t *testing.T) {
	t.Parallel()
	for _, link := range slices.Concat(showcase(), oddities) {
		s := open(t, link)
		s.Resize(900, 500, 1)
		s.Play()
		for i := range 150 {
			s.Advance(0.11)
			s.PointerMove(draw.Pt(float64(i%15)*60+25, float64(i/15)*50+20))
			p, _ := s.Frame()
			checkFinite(t, link, p)
		}
	}
}

// The screen, once paused, and an export of the same size are one picture,
// whatever was played, dragged or hovered before.
func TestPausedScreenEqualsExport(t *testing.T) {
	t.Parallel()
	for _, link := range []string{
		"preset=prizes", "preset=paper", "preset=flip&panels=beta,plane,world", "runs=20",
	} {
		s := open(t, link)
		s.Resize(1280, 560, 1)
		for range 400 {
			s.Advance(0.06)
			s.PointerMove(draw.Pt(900, 300))
			s.Frame()
		}
		s.PointerLeave()
		s.Pause()
		screen, _ := s.Frame()
		if export := still(
			t,
			open(t, s.Spec().String()),
			1280,
			560,
		); !reflect.DeepEqual(
			ops(screen),
			ops(export),
		) {
			t.Errorf("%s: the screen differs from an export of its link", link)
		}
		if _, changed := s.Frame(); changed || s.Moving() {
			t.Errorf("%s: a paused scene still draws", link)
		}
	}
}

// A playing screen draws its trails in pieces, which must add up to the same
// path after playing on, going back, and playing again.
func TestPlayingTrailsAreWhole(t *testing.T) {
	t.Parallel()
	length := func(p *draw.Picture) (sum float64) {
		for _, op := range ops(p) {
			for i := 1; i < len(op.Points) && op.Kind == draw.LineOp && op.Style.Stroke.Width == 1.5; i++ {
				sum += op.Points[i].Sub(op.Points[i-1]).Len()
			}
		}
		return sum
	}
	s := open(t, "speed=100&layers=trails")
	s.Resize(1280, 560, 1)
	for frame := range 300 {
		if s.Advance(0.05); frame == 200 {
			s.Seek(40)
		}
		screen, _ := s.Frame()
		if got, want := length(
			screen,
		), length(
			still(t, s, 1280, 560),
		); math.Abs(got-want) > 1e-6 ||
			want == 0 {
			t.Fatalf("in frame %d the trails are %g pixels long, not %g", frame, got, want)
		}
	}
}

func FuzzSpecDraws(f *testing.F) {
	for i, link := range slices.Concat(showcase(), oddities) {
		f.Add(link, uint16(i*97), uint16(i*61))
	}
	f.Fuzz(func(t *testing.T, link string, width, height uint16) {
		s, err := scene.Open(link, nil)
		if err != nil {
			return
		}
		s.Work(5 * time.Millisecond)
		p, _ := s.Playback()
		s.Seek(p.Cycles)
		s.Resize(float64(width%2048), float64(height%2048), 1)
		s.PointerMove(draw.Pt(float64(width%2048)*0.7, float64(height%2048)*0.6))
		picture, _ := s.Frame()
		picture.Spec = s.Spec().String()
		checkFinite(t, link, picture)
		if _, table := s.Describe(); len(slices.Collect(table.Rows)) > 0 && len(table.Head) == 0 {
			t.Error("the description's table has no header")
		}
		if _, err := scene.Open(picture.Spec, nil); err != nil {
			t.Errorf("%s wrote %s, which does not open: %v", link, picture.Spec, err)
		}
	})
}
