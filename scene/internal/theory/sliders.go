package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/theory"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["tracks"] = newSlidersPanel }

// newSlidersPanel returns the sliders of β, I and U, and on screen the choice of family.
func newSlidersPanel(v *View, f *panel.Frame) panel.Panel {
	t, m := f.Theme, v.model
	sliders := [...]*widget.Slider{
		theory.Beta: betaSlider(t, m), theory.Info: infoSlider(t, m), theory.Mean: meanSlider(t, m),
	}
	if m.Point.Beta < 0 {
		sliders[theory.Info].Note = "worst branch"
	}
	given := sliders[m.Given.Quantity]
	given.Given = true
	given.Note = "given"

	// On a phone they stand abreast, so as to be in view together with the simplex.
	const phoneWidth, phoneHeight = 410, 470
	nest := layout.Column
	if v.hasPanel("simplex") && f.Area.W < phoneWidth && f.Area.H < phoneHeight {
		nest = layout.Row
	}
	all := nest(sliders[theory.Beta], sliders[theory.Info], sliders[theory.Mean])
	if !f.Live {
		return layout.Headed(all, "Any one fixes the other two", "One fixes the others", "The optimum")
	}
	return layout.Headed(layout.Column(all, familyTabs(m.Kind)),
		"Drag or type one; the other two follow", "Drag one, and the other two follow",
		"Drag one; two follow")
}

func familyTabs(chosen theory.Kind) widget.Tabs {
	return widget.Tabs{Options: xslices.Map(spec.Family.Options, familyTab), Chosen: int(chosen)}
}

func familyTab(family spec.Option) widget.Option {
	return widget.Option{
		ID: "family-" + family.Value, Label: family.Label + " family", Wordings: []string{family.Value},
		Press: func() []spec.Change { return []spec.Change{spec.Family.To(family.Value)} },
	}
}

// leastGaussianBeta is the least β that is shown of the Gaussian family, which has no point at 0.
const leastGaussianBeta = 0.05

// chartedBeta returns the largest β on a chart, which is a round number.
func chartedBeta(m *theory.Model) float64 { return plot.Nice(m.MaxBeta) }

// middlingBeta returns the β that lies halfway from 0 to ∞ on its slider.
func middlingBeta(m *theory.Model) float64 { return chartedBeta(m) / 2 }

func betaSlider(t *plot.Theme, m *theory.Model) *widget.Slider {
	scale := widget.Scale{Lo: math.Inf(-1), Hi: math.Inf(1), Bend: middlingBeta(m)}
	if !m.Kind.HasPrior() {
		scale.Lo = leastGaussianBeta
		scale.Origin = leastGaussianBeta
	}
	return widget.BetaSlider(t, m.Point.Beta, scale)
}

func infoSlider(t *plot.Theme, m *theory.Model) *widget.Slider {
	if !m.Kind.HasPrior() {
		scale := widget.Scale{Lo: m.MinInfo, Hi: m.MaxInfo[solver.Upper], Origin: m.MinInfo}
		return widget.InfoSlider(t, m.Point.Info, scale)
	}
	// Each end has four digits. It is raised first, so that even rounded down it saturates.
	end := func(branch solver.Branch) float64 { return spec.Round(1.0006*m.MaxInfo[branch], 4) }
	scale := widget.Scale{Lo: -end(solver.Lower), Hi: end(solver.Upper)}
	return widget.TwoWayInfoSlider(t, m.Point.Info, m.OnWorstBranch(), scale)
}

func meanSlider(t *plot.Theme, m *theory.Model) *widget.Slider {
	return widget.MeanSlider(t, m.Point.Mean, widget.Scale{Lo: m.Lo, Hi: m.Hi, Origin: m.PriorMean})
}
