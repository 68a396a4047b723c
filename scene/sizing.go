package scene

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/solver/typed"
)

// Sizing is the size of an export as people type it. Any field may be empty. The command,
// the Export dialog and the page's export() all give it their options as they come.
//
// A length is a number with a unit: in, cm, mm, pt or px.
type Sizing struct {
	// Size is the name of one of [Sizes], which the other fields then adjust, or two
	// lengths such as "85x60mm".
	Size string
	// Width and Height are in pixels unless they have a unit. With one alone the other
	// keeps the shape, except that a height on paper leaves a named size its width.
	Width, Height string
	// DPI is the resolution. Without it, a named size keeps its width on paper at any
	// width in pixels, and other lengths on paper have 300 dpi.
	DPI string
	// TypeSize is the size of ordinary text, in points unless it has a unit.
	TypeSize string
}

// usualDPI is the resolution of a size on paper that has no name.
const usualDPI = 300

// Shot returns the size that s asks for.
func (s Sizing) Shot() (Shot, error) {
	asked, err := s.read()
	if err != nil {
		return Shot{}, err
	}
	shot := asked.base
	shot.DPI = asked.resolution()
	sides := asked.sidesAt(shot.DPI)
	shot.Width, shot.Height = int(math.Round(sides.X)), int(math.Round(sides.Y))
	if shot.DPI > 0 {
		shot.remainder = sides.Sub(shot.sides())
	}
	if err := draw.CheckSize(shot.Width, shot.Height); err != nil {
		if asked.dpi > 0 {
			err = fmt.Errorf("at %s dpi, %w", decimal(asked.dpi, 1), err)
		}
		return Shot{}, err
	}
	return asked.withType(shot)
}

// request is a [Sizing] that has been read.
type request struct {
	base                    Shot // the named size, or the default
	width, height, typeSize length
	dpi                     float64 // 0 if it was not given
}

func (s Sizing) read() (request, error) {
	base, isNamed := namedShot(s.Size)
	if !isNamed {
		width, height, isPair := cutSides(s.Size)
		if !isPair {
			return request{}, unknownSize(s.Size)
		}
		s.Width, s.Height = cmp.Or(s.Width, width), cmp.Or(s.Height, height)
	}
	width, badWidth := readSide("width", s.Width)
	height, badHeight := readSide("height", s.Height)
	dpi, badDPI := readDPI(s.DPI)
	typeSize, badType := readLength("type size", s.TypeSize, "pt")
	base.unitHint = unitHint(s.Width, s.Height)
	return request{base, width, height, typeSize, dpi}, cmp.Or(badWidth, badHeight, badDPI, badType)
}

// namedShot returns the size with a name. For any other name it returns the default size,
// which it takes a blank name to ask for.
func namedShot(name string) (shot Shot, found bool) {
	name = strings.TrimSpace(name)
	for _, size := range Sizes {
		if strings.EqualFold(size.Name, name) {
			return size.Shot, true
		}
	}
	return DefaultShot, name == ""
}

func unknownSize(text string) error {
	var names []string
	for _, size := range Sizes {
		names = append(names, size.Name)
	}
	return fmt.Errorf("the size %s is not one of %s, nor two lengths such as 85x60mm",
		typed.Quote(text), strings.Join(names, ", "))
}

// cutSides splits text such as "85 × 60 mm". A unit that stands only once is for both sides.
func cutSides(text string) (width, height string, found bool) {
	// The x of px or pixels is not the one between the sides, so those replace themselves.
	text = strings.NewReplacer("px", "px", "pix", "pix", "x", "×").Replace(strings.ToLower(text))
	width, height, _ = strings.Cut(text, "×")
	widthNumber, widthUnit := cutUnit(width)
	heightNumber, heightUnit := cutUnit(height)
	if widthUnit == "" {
		width += heightUnit
	}
	if heightUnit == "" {
		height += widthUnit
	}
	return width, height, widthNumber != "" && heightNumber != ""
}

func (r request) isNamed() bool { return r.base.DPI > 0 }

// resolution returns the pixels to an inch, or 0 for a picture that has no size on paper.
func (r request) resolution() float64 {
	isOnPaper := r.width.isOnPaper() || r.height.isOnPaper()
	switch {
	case r.dpi > 0:
		return r.dpi
	case r.isNamed() && r.width.isPixels():
		return r.base.DPI * r.width.amount / float64(r.base.Width)
	case r.isNamed() && r.height.isPixels() && !r.width.isGiven():
		return r.base.DPI * r.height.amount / float64(r.base.Height)
	case !r.isNamed() && !isOnPaper:
		return 0
	}
	// A poster has the finest resolution that the limit on pixels allows.
	dpi := cmp.Or(r.base.DPI, usualDPI)
	sides := r.sidesAt(dpi)
	finest := math.Floor(dpi * draw.MaxSide / max(sides.X, sides.Y))
	if finest < 1 || r.width.isPixels() || r.height.isPixels() {
		return dpi
	}
	return min(dpi, finest)
}

// sidesAt returns the width and the height in pixels, before rounding.
func (r request) sidesAt(dpi float64) draw.Point {
	base := r.base.sides()
	if dpi > 0 {
		base = base.Mul(dpi / cmp.Or(r.base.DPI, draw.ScreenDPI))
	}
	width, height := r.width.pixels(dpi), r.height.pixels(dpi)
	switch {
	case r.width.isGiven() && r.height.isGiven():
		return draw.Pt(width, height)
	case r.width.isGiven():
		return draw.Pt(width, width*base.Y/base.X)
	case r.height.isOnPaper() && r.isNamed():
		return draw.Pt(base.X, height)
	case r.height.isGiven():
		return draw.Pt(height*base.X/base.Y, height)
	}
	return base
}

var errTypeSize = errors.New("the type size must be from 1 to 1,000 pt")

// withType gives its type to a shot that has its size.
func (r request) withType(shot Shot) (Shot, error) {
	const leastType, mostType = 1, 1000
	switch {
	case r.typeSize.isGiven():
		shot.ExactType = true
		shot.TypeSize = r.typeSize.pixels(cmp.Or(shot.DPI, draw.ScreenDPI)) / shot.pixelsPerPoint()
		if shot.TypeSize < leastType || shot.TypeSize > mostType {
			return Shot{}, errTypeSize
		}
	case r.isNamed() || shot.DPI == 0: // It has its own type, or a screen's.
	case !r.width.isGiven() && !r.height.isGiven(): // It is the default picture, sharper.
		shot.LayoutWidth = float64(r.base.Width)
	default:
		// Type is as in a journal, or as on a slide of this size where that is larger.
		inches, slideInches := shot.sides().Mul(1/shot.DPI), slide.sides().Mul(1/slide.DPI)
		share := min(inches.X/slideInches.X, inches.Y/slideInches.Y)
		shot.TypeSize = max(printType, share*slide.TypeSize)
	}
	return shot, nil
}
