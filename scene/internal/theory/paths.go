package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/solver"
)

// pathCache holds where each graph last drew each curve of one problem. A graph's
// axes depend on the problem alone, so a drag of the optimum samples no curve again.
type pathCache map[pathKey]paths

type pathKey struct {
	graph string // its ID
	curve *theory.Curve
}

// paths is where the branches of a curve are drawn, outwards from β = 0.
type paths struct {
	area        draw.Rect // of the chart
	best, worst []draw.Point
}

// newPathCache has the form that a cache of models needs. It never fails.
func newPathCache(*theory.Problem) (pathCache, error) { return pathCache{}, nil }

// branches returns where a curve is drawn on the graph's chart.
func (g graph) branches(c *chart.Chart, curve *theory.Curve) (best, worst []draw.Point) {
	key := pathKey{g.id, curve}
	if known := g.paths[key]; known.area == c.Area {
		return known.best, known.worst
	}
	place := func(point solver.Point) draw.Point { return g.place(c, point) }
	best = xslices.Map(plot.Optima(curve.At, middlingBeta(g.model), place), place)
	if curve.Kind.HasPrior() {
		worst = xslices.Map(plot.Optima(curve.At, -middlingBeta(g.model), place), place)
	}
	g.paths[key] = paths{c.Area, best, worst}
	return best, worst
}
