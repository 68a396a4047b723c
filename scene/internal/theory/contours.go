package theory

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

func init() {
	addStep("contours", paintContours, "Equal information: rings round the prior", "Equal information")
}

// paintContours paints a simplex with level lines at round amounts of information.
func paintContours(p figure, f *panel.Frame, r draw.Rect) *widget.Simplex {
	t, prior := f.Theme, p.Family.Prior()
	key := "equal information I (" + t.InfoUnit + ")"
	if p.model.Alpha == 1 && slices.Min(prior) == slices.Max(prior) { // I is then entropy lost
		key += ", or entropy " + plot.Number(solver.Entropy(prior)*t.PerNat, 4) + " − I"
	}
	p.Keys = []plot.Key{{Text: key, Stroke: ringStroke(t), Hidden: !p.shows.contours}}
	s := widget.NewSimplex(f, r, p.Figure)
	if p.shows.contours && p.model.Varies() {
		firstAndLast := [][]float64{{1, 0, 0}, {0, 0, 1}}
		p.paintRings(f, s, firstAndLast, 0.027, 0.09, 0.18, 0.32, 0.55)
	}
	return s
}
