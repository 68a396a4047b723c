package channel

import (
	"math"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/shannon"
)

// sliders returns the sliders of β, I and U. They all move the optimum, so they have
// its colour, and the chart's axes stand for their ticks.
func sliders(t *plot.Theme, m *channel.Model) [3]*widget.Slider {
	at := m.Point()
	info := widget.InfoSlider(t, at.Info, widget.Scale{Hi: m.Curve.Width()})
	info.Text = infoText(t, at.Info)
	info.Set = func(value float64) []spec.Change {
		if value >= info.Hi { // the far end saturates
			return []spec.Change{spec.Beta.To(spec.Format(math.Inf(1)))}
		}
		return info.Entry.Set(value)
	}
	betas := widget.Scale{Hi: math.Inf(1), Bend: m.Curve.TypicalBeta()}
	means := widget.Scale{Lo: m.Blind, Hi: m.Informed, Origin: m.Blind}
	all := [...]*widget.Slider{
		shannon.Beta: widget.BetaSlider(t, at.Beta, betas),
		shannon.Info: info,
		shannon.Mean: widget.MeanSlider(t, at.Mean, means),
	}
	all[m.Given].Given = true
	for _, slider := range all {
		slider.Color = optimumColor(t)
		slider.Ticks = nil
		if !slider.Given && m.Result == nil {
			slider.Text = unsolvedText(m, slider.Text)
		}
	}
	return all
}
