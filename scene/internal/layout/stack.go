package layout

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
)

// Rows, columns and grids are panels themselves, so they nest. Each leaves out
// the panels that are nil, and is nil if none is left.

// Row puts panels side by side.
func Row(panels ...panel.Panel) panel.Panel { return nest[row](panels) }

// Column puts panels one above another.
func Column(panels ...panel.Panel) panel.Panel { return nest[column](panels) }

type (
	row    []panel.Panel
	column []panel.Panel
)

// stack is a row or a column.
type stack interface {
	row | column
	panel.Panel
}

func nest[S stack](panels []panel.Panel) panel.Panel {
	if panels = withoutNil(panels); len(panels) == 0 {
		return nil
	}
	return S(panels)
}

// withoutNil returns the panels that are not nil.
func withoutNil(panels []panel.Panel) (kept []panel.Panel) {
	for _, p := range panels {
		if p != nil {
			kept = append(kept, p)
		}
	}
	return kept
}

// Weight gives a panel a larger or smaller part of its row or column than the usual 1.
func Weight(weight float64, p panel.Panel) panel.Panel {
	if p == nil {
		return nil
	}
	return weighted{p, weight}
}

type weighted struct {
	panel.Panel
	weight float64
}

func weightOf(p panel.Panel) float64 {
	if w, ok := p.(weighted); ok {
		return w.weight
	}
	return 1
}

// capped is a panel that takes no more than some height.
type capped struct {
	panel.Panel
	height float64
}

func (c capped) Limits(f *panel.Frame, width float64) panel.Limits {
	limits := c.Panel.Limits(f, width)
	limits.MaxHeight = min(maxHeight(limits), c.height)
	return limits
}

func columnGap(f *panel.Frame) float64 { return f.Theme.Pick(28, 12) }
func rowGap(f *panel.Frame) float64    { return f.Theme.Pick(16, 8) }

// maxHeight returns the most height that is of use, which may be infinite.
func maxHeight(l panel.Limits) float64 {
	if l.MaxHeight == 0 {
		return math.Inf(1)
	}
	return max(l.MaxHeight, l.MinHeight)
}

// widths divides a width among the panels, and returns the least that they need.
func (r row) widths(f *panel.Frame, width float64) (widths []float64, least float64) {
	gaps := columnGap(f) * float64(len(r)-1)
	claims := make([]claim, len(r))
	for i, p := range r {
		claims[i] = claim{weightOf(p), p.Limits(f, width).MinWidth, math.Inf(1)}
		least += claims[i].least
	}
	return divide(width-gaps, claims), least + gaps
}

func (r row) Limits(f *panel.Frame, width float64) panel.Limits {
	widths, least := r.widths(f, width)
	all := panel.Limits{MinWidth: least}
	for i, p := range r {
		limits := p.Limits(f, widths[i])
		all.MinHeight = max(all.MinHeight, limits.MinHeight)
		all.MaxHeight = max(all.MaxHeight, maxHeight(limits))
	}
	return all
}

func (r row) Paint(f *panel.Frame, area draw.Rect) {
	widths, _ := r.widths(f, area.W)
	x := area.X
	for i, p := range r {
		height := min(area.H, maxHeight(p.Limits(f, widths[i])))
		p.Paint(f, draw.Rect{X: x, Y: area.Y, W: widths[i], H: height})
		x += widths[i] + columnGap(f)
	}
}

func (c column) gaps(f *panel.Frame) float64 { return rowGap(f) * float64(len(c)-1) }

func (c column) Limits(f *panel.Frame, width float64) panel.Limits {
	var all panel.Limits
	for _, p := range c {
		limits := p.Limits(f, width)
		all.MinWidth = max(all.MinWidth, limits.MinWidth)
		all.MinHeight += limits.MinHeight
		all.MaxHeight += maxHeight(limits)
	}
	return all.Taller(c.gaps(f))
}

func (c column) Paint(f *panel.Frame, area draw.Rect) {
	claims := make([]claim, len(c))
	for i, p := range c {
		limits := p.Limits(f, area.W)
		claims[i] = claim{weightOf(p), limits.MinHeight, maxHeight(limits)}
	}
	y := area.Y
	for i, height := range divide(area.H-c.gaps(f), claims) {
		c[i].Paint(f, draw.Rect{X: area.X, Y: y, W: area.W, H: height})
		y += height + rowGap(f)
	}
}
