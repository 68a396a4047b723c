package experiment

import (
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/solver/experiment"
)

func init() { panels["percent"] = newPercentPanel }

// newPercentPanel charts the percentage collected against p, as Figure 2.3 does.
func newPercentPanel(w inWorld, f *panel.Frame) panel.Panel {
	p := newQuantityPanel(w, f, figure{
		name:     "percent",
		quantity: experiment.Percent,
		headings: shareHeadings(w.study.Pattern),
		label:    "collected",
		format:   func(percent float64) string { return plot.Fixed(percent, 1) + "%" },
	})
	p.y.Percent = true
	p.y.Unit = 0.01 // the values are percentages, and the axis takes shares
	return p
}

// shareHeadings says what the percentage is of, which depends on the cells.
func shareHeadings(cells study.Pattern) []string {
	switch prizes, penalties := cells.Offers(); {
	case !penalties:
		return []string{"Share of the prizes on offer", "Share collected", "Share"}
	case prizes:
		const fullest = "Prizes less penalties, as a share of the prizes on offer"
		return []string{fullest, "Net share of the prizes", "Net share"}
	}
	return []string{"Reward, as a share of the penalties on offer", "Share of the penalties", "Share"}
}
