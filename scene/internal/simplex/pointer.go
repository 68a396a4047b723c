package simplex

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
)

// Measure returns the measure drawn at p and true or, where p is off the
// simplex, the nearest one and false. A point stands for many measures of a
// tetrahedron: see [Diagram.Slide].
func (b *Diagram) Measure(p draw.Point) ([]float64, bool) {
	c := b.corners
	switch len(c) {
	case 2:
		t := (p.X - c[0].X) / (c[1].X - c[0].X)
		on := min(max(t, 0), 1)
		return []float64{1 - on, on}, t == on && math.Abs(p.Y-c[0].Y) < 2*panel.HandleRadius
	case 3:
		if m := b.barycentric(p); min(m[0], m[1], m[2]) >= 0 {
			return m, b.Area.Contains(p)
		}
		var nearest []float64
		for i, j := range [3]int{1, 2, 0} {
			m := make([]float64, 3)
			m[j] = plot.Project(p, c[i], c[j])
			m[i] = 1 - m[j]
			if nearest == nil || b.At(m).Sub(p).Len() < b.At(nearest).Sub(p).Len() {
				nearest = m
			}
		}
		return nearest, false
	}
	return b.Slide(b.Family.Prior(), p), false
}

// barycentric returns the weights of a triangle's corners that give p. They
// add up to 1, and some are negative outside it.
func (b *Diagram) barycentric(p draw.Point) []float64 {
	u, v, w := b.corners[1].Sub(b.corners[0]), b.corners[2].Sub(b.corners[0]), p.Sub(b.corners[0])
	m1, m2 := w.Cross(v)/u.Cross(v), u.Cross(w)/u.Cross(v)
	return []float64{1 - m1 - m2, m1, m2}
}

// Slide returns the measure that a drag from another reaches at p. In a
// tetrahedron it moves parallel to the screen and stops at the faces.
func (b *Diagram) Slide(from []float64, p draw.Point) []float64 {
	switch len(b.corners) {
	case 1:
		return []float64{1}
	case 2, 3:
		measure, _ := b.Measure(p)
		return measure
	}
	// The corners of a regular tetrahedron resolve any vector as ¾·Σ (v·cᵢ)·cᵢ.
	centre, move := b.centre(), p.Sub(b.At(from))
	var spread float64
	for _, corner := range b.corners {
		spread += corner.Sub(centre).Dot(corner.Sub(centre)) / 2
	}
	measure := make([]float64, 4)
	for i, corner := range b.corners {
		measure[i] = max(0, from[i]+move.Dot(corner.Sub(centre))/spread)
	}
	floats.Scale(1/floats.Sum(measure), measure)
	return measure
}

// Probe shows the probabilities, U and I of the point under the pointer.
func (b *Diagram) Probe(f *panel.Frame) {
	if !f.Hover(b.Area) {
		return
	}
	if measure, on := b.Measure(f.Pointer); on {
		at := b.At(measure)
		f.Front.Marker(draw.Style{Stroke: b.theme.Line(b.theme.Ink, 1.2)}, draw.Circle, 3.5, at)
		rows := Rows(b.theme, b.Family, b.Names, measure)
		if b.NoUtility {
			meanRow := len(measure) // it follows a row for each outcome
			rows = slices.Delete(rows, meanRow, meanRow+1)
		}
		f.Tooltip("This measure", rows...)
	}
}

// Rows returns the rows of a tooltip on a measure.
func Rows(t *plot.Theme, family solver.Discrete, names []string, measure []float64) [][]string {
	var rows [][]string
	if len(names) <= MaxCorners {
		for i, name := range names {
			rows = append(rows, []string{t.Text.Fit(name, 160), plot.Fixed(100*measure[i], 1) + "%"})
		}
	}
	mean := family.Mean(measure)
	lo, hi := family.Range()
	return append(rows,
		[]string{t.MeanName + " U", plot.Number(mean, max(4, plot.Digits(mean, hi-lo)))},
		[]string{t.InfoName + " I", t.Info(family.Info(measure))})
}
