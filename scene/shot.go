package scene

import (
	"cmp"

	"github.com/infotrail/infotrail/scene/draw"
)

// Shot is the size and the content of an exported picture. [Sizing.Shot] makes one
// from lengths such as "85 mm".
type Shot struct {
	Width, Height int // in output pixels
	// DPI is the number of pixels to an inch, which gives the picture a size on paper.
	// With 0 it has none, and viewers take it to be [draw.ScreenDPI].
	DPI float64

	// TypeSize is the size of ordinary text, in points. It may shrink a little to keep
	// every panel, unless ExactType is set.
	TypeSize  float64
	ExactType bool
	// LayoutWidth serves where TypeSize is 0. The picture is laid out as on a screen of
	// this width, so less gives larger type. With 0 it is as on a screen of its own size.
	LayoutWidth float64

	Panel       string // one panel alone, or empty for the whole view
	Transparent bool   // a clip keeps its background anyway
	Unfinished  bool   // show the work done so far, as the screen does, and do no more

	// remainder is the part of a pixel that each side lost to rounding. With it, a
	// page of 85 mm is exactly that at any resolution.
	remainder draw.Point
	unitHint  string // for [Camera.Note]
}

// DefaultShot is the size of an export unless another is asked for.
var DefaultShot = Shot{Width: 1280, Height: 720}

// Size is a named size whose type suits its use.
type Size struct {
	Name, Label string
	Unit        string // in which its users know it: "px" or "in"
	Shot
}

var (
	slide = Shot{Width: 1920, Height: 1080, DPI: 144, TypeSize: 12} // 13⅓ × 7½ inches

	// Sizes are the named sizes.
	Sizes = []Size{
		{"slide", "16:9 slide", "px", slide},
		{"column", "Journal column, one panel", "in", inJournal(2040, 1860)},
		{"tall", "Journal column, whole view", "in", inJournal(2040, 3720)},
		{"page", "Journal page width", "in", inJournal(4200, 2400)},
	}
)

// The type of a printed figure, in points: as a rule, and the least to which it shrinks
// to keep a panel.
const (
	printType      = 8
	leastPrintType = 7
)

func inJournal(width, height int) Shot {
	return Shot{Width: width, Height: height, DPI: 600, TypeSize: printType}
}

// Sides returns the width and the height as people write them, and as [Sizing] reads them.
func (s Size) Sides() (width, height string) {
	sides := s.sides()
	if s.Unit == "in" {
		sides = sides.Mul(1 / s.DPI)
	}
	return decimal(sides.X, 2) + " " + s.Unit, decimal(sides.Y, 2) + " " + s.Unit
}

// sides returns the width and the height in output pixels, before rounding.
func (s Shot) sides() draw.Point {
	return draw.Pt(float64(s.Width), float64(s.Height)).Add(s.remainder)
}

// pixelsPerPoint returns how many output pixels go to a point.
func (s Shot) pixelsPerPoint() float64 {
	return cmp.Or(s.DPI, draw.ScreenDPI) / draw.PointsPerInch
}
