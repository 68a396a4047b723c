package layout

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
)

// Grid puts panels in equal columns, row by row. Of the grids that fit, it takes
// the one that best suits pictures with the given ratio of width to height.
func Grid(aspect float64, panels ...panel.Panel) panel.Panel {
	if panels = withoutNil(panels); len(panels) == 0 {
		return nil
	}
	return grid{aspect, panels}
}

type grid struct {
	aspect float64
	panels []panel.Panel
}

// withColumns returns the grid that has a given number of columns.
func (g grid) withColumns(f *panel.Frame, columns int) panel.Panel {
	var widest float64
	for _, p := range g.panels {
		widest = max(widest, p.Limits(f, f.Area.W).MinWidth)
	}
	var rows column
	for panels := range slices.Chunk(g.panels, columns) {
		cells := make(row, columns)
		for i := range cells {
			cells[i] = cell{blank{}, widest}
			if i < len(panels) {
				cells[i] = cell{panels[i], widest}
			}
		}
		rows = append(rows, cells)
	}
	return rows
}

// Limits are those of the grid of least height that the width allows.
func (g grid) Limits(f *panel.Frame, width float64) panel.Limits {
	all := g.withColumns(f, 1).Limits(f, width)
	for columns := 2; columns <= len(g.panels); columns++ {
		limits := g.withColumns(f, columns).Limits(f, width)
		if limits.MinWidth > width {
			break
		}
		all.MinHeight = min(all.MinHeight, limits.MinHeight)
	}
	return all
}

func (g grid) Paint(f *panel.Frame, r draw.Rect) {
	best, bestSize := g.withColumns(f, 1), math.Inf(-1)
	for columns := 1; columns <= len(g.panels); columns++ {
		candidate := g.withColumns(f, columns)
		rows := (len(g.panels) + columns - 1) / columns
		size := min(r.W/float64(columns), g.aspect*r.H/float64(rows))
		if size > bestSize && candidate.Limits(f, r.W).Fit(r) {
			best, bestSize = candidate, size
		}
	}
	best.Paint(f, r)
}

// cell is a panel that asks for the same width as the others of its grid.
type cell struct {
	panel.Panel
	minWidth float64
}

func (c cell) Limits(f *panel.Frame, width float64) panel.Limits {
	limits := c.Panel.Limits(f, width)
	limits.MinWidth = c.minWidth
	return limits
}

// blank fills the last row of a grid.
type blank struct{}

func (blank) Limits(*panel.Frame, float64) panel.Limits { return panel.Limits{MaxHeight: 1} }
func (blank) Paint(*panel.Frame, draw.Rect)             {}
