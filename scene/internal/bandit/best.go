package bandit

import (
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
)

func init() { panels["best"] = newBestPanel }

// newBestPanel charts the share of each agent's pulls so far that went to a best machine.
func newBestPanel(s *source, f *panel.Frame) panel.Panel {
	share := func(p *model.Position) float64 { return s.model.BestShare(p.Measure) }
	p := newTimePanel(s, f, share)
	p.y = chart.Axis{Max: 1, Percent: true, Label: "share of its pulls", Shorter: []string{"share"}}
	p.name, p.text = "Best pulls", plot.Percent
	return layout.Headed(p, "Pulls of the best machine so far", "Pulls of the best", "Best pulls")
}
