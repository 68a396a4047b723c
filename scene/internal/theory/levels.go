package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

func init() {
	addStep("levels", paintLevels, "Equal expected utility: straight lines", "Equal utility")
}

// paintLevels paints a simplex with level lines at round utilities.
func paintLevels(p figure, f *panel.Frame, r draw.Rect) *widget.Simplex {
	t, m := f.Theme, p.model
	p.Keys = []plot.Key{{Text: "equal expected utility U", Stroke: levelStroke(t)}}
	s := widget.NewSimplex(f, r, p.Figure)
	for _, tick := range chart.RoundTicks(m.Lo, m.Hi, t.Pick(8, 5), 1) {
		if tick.Value > m.Lo && tick.Value < m.Hi {
			near := paintLevel(t, s, tick.Value, levelStroke(t))
			s.Label(widget.Note(t, "U = "+tick.Text, draw.Pt(0.7, -0.7), near...))
		}
	}
	return s
}
