package scene_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/draw"
)

var update = flag.Bool("update", false, "write the pictures in testdata/snapshots again")

// snapshots are the scenes whose display lists are pinned, by the name of their file.
var snapshots = map[string]string{
	"learn":             "preset=prizes&at=900&play=0",
	"learn-charts":      "preset=paper&agents=randml,gibbs&panels=simplex,beta,bounds&at=900&play=0",
	"learn-choices":     "preset=choices&at=900&play=0",
	"bandit":            "preset=machines&runs=60&at=400&play=0",
	"bandit-inside":     "preset=inside&runs=3&at=60&play=0",
	"theory":            "preset=three",
	"theory-bars":       "preset=die",
	"duality":           "preset=ball",
	"experiment":        "preset=trajectory-fig3&runs=4&cycles=200",
	"experiment-bandit": "preset=learners&runs=12&cycles=200",
	"experiment-study":  "preset=tuning&runs=12&cycles=200",
	"channel":           "preset=safe",
}

// snapshotSizes are the room for the picture on a desktop, in a small embed and on a phone.
var snapshotSizes = [][2]float64{{1280, 560}, {600, 332}, {360, 390}}

// A change to a picture shows here as a readable diff. When the change is
// meant, look at the picture and run: go test ./scene -run Snapshots -update
func TestSnapshots(t *testing.T) {
	t.Parallel()
	for name, link := range snapshots {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := snapshot(t, link)
			path := filepath.Join("testdata", "snapshots", name+".txt")
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			compareLines(t, got, string(want))
		})
	}
}

// compareLines fails at the first line on which two texts differ.
func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines := strings.Split(got+"the end", "\n")
	wantLines := strings.Split(want+"the end", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d is\n%s\nand was\n%s", i+1, gotLines[i], wantLines[i])
		}
	}
}

// snapshot writes a line for each operation and each handle of a scene, at every size.
func snapshot(t *testing.T, link string) string {
	s := open(t, link)
	var text strings.Builder
	for _, size := range snapshotSizes {
		s.Resize(size[0], size[1], 1)
		picture, _ := s.Frame()
		fmt.Fprintf(&text, "# %s at %g × %g\n", link, size[0], size[1])
		for _, op := range ops(picture) {
			fmt.Fprintln(&text, opText(op))
		}
		for _, handle := range s.Handles() {
			fmt.Fprintln(&text, "handle", handle.ID, rectText(handle.Rect))
		}
	}
	return text.String()
}

func opText(op draw.Op) string {
	switch op.Kind {
	case draw.LineOp:
		return "line " + pointsText(op.Points) + styleText(op.Style)
	case draw.PolygonOp:
		return "polygon " + pointsText(op.Points) + styleText(op.Style)
	case draw.BoxOp:
		return "box " + rectText(op.Rect) + styleText(op.Style)
	case draw.MarkerOp:
		marker := fmt.Sprintf("marker shape %d radius %.1f ", op.Shape, op.Radius)
		return marker + pointsText(op.Points) + styleText(op.Style)
	case draw.GridOp:
		return fmt.Sprintf("grid %s %d cells", rectText(op.Rect), len(op.Colors))
	}
	style := op.TextStyle
	box := rectText(style.Bounds(op.At, op.Text))
	return fmt.Sprintf("text %q %s %s", op.Text, box, colorText(style.Color))
}

// pointsText lists a few points in full. Of many it gives the ends and the box round them all.
func pointsText(points []draw.Point) string {
	const few = 4
	if len(points) <= few {
		texts := make([]string, len(points))
		for i, p := range points {
			texts[i] = pointText(p)
		}
		return strings.Join(texts, " ")
	}
	first, last := points[0], points[len(points)-1]
	lo, hi := first, first
	for _, p := range points {
		lo = draw.Pt(min(lo.X, p.X), min(lo.Y, p.Y))
		hi = draw.Pt(max(hi.X, p.X), max(hi.Y, p.Y))
	}
	box := draw.Rect{X: lo.X, Y: lo.Y, W: hi.X - lo.X, H: hi.Y - lo.Y}
	return pointText(first) + " … " + pointText(last) + " in " + rectText(box)
}

func styleText(style draw.Style) string {
	var text string
	if style.Fill.A > 0 {
		text += " fill " + colorText(style.Fill)
	}
	if stroke := style.Stroke; stroke.Width > 0 {
		text += fmt.Sprintf(" stroke %s %.2f", colorText(stroke.Color), stroke.Width)
	}
	if style.Stroke.Dash > 0 {
		text += " dashed"
	}
	return text
}

func colorText(c draw.Color) string {
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}

func pointText(p draw.Point) string { return fmt.Sprintf("%d,%d", pixel(p.X), pixel(p.Y)) }

func rectText(r draw.Rect) string {
	return fmt.Sprintf("%d,%d %d×%d", pixel(r.X), pixel(r.Y), pixel(r.W), pixel(r.H))
}

// pixel rounds to a whole pixel. Layouts often land on exact halves, which the
// last bit would tip either way, so the boundary is moved a little.
func pixel(x float64) int { return int(math.Round(x + 1e-4)) }
