package bandit

import (
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/spec"
)

func init() { panels["simplex"] = newSharesPanel }

// newSharesPanel returns the leading panel: the share of each agent's pulls that went
// to each arm, as a point in a simplex or, for many arms, as bars.
func newSharesPanel(s *source, f *panel.Frame) panel.Panel {
	t, average := f.Theme, s.model.Average
	pulls := s.pullsLabel(t)
	if len(average.Arms) > simplex.MaxCorners {
		bars := trail.Bars{
			Agents: s.agents, Family: average.Family, Typical: s.model.TypicalMeasures,
			ShowsOptimum: s.shows.curve,
			Axis:         simplex.OutcomeAxis{Label: "what the machine pays", Tick: s.pay.amount},
			MeasureName:  pulls, PriorName: "knowing nothing",
		}
		return layout.Headed(bars, s.question()...)
	}
	figure := simplex.Figure{
		Family: average.Family, Names: s.agents.Outcomes, Corners: s.pay.cornerNames(),
		PriorName: "knows nothing", SegmentAtTop: true, OnlyOptimal: true, NoBetas: true,
		Right: spec.Triangle.Of(s.spec) == "right", Turn: spec.Turn.Of(s.spec),
		Contours: simplex.ShownIf(s.shows.contours), Curve: simplex.ShownIf(s.shows.curve),
		Keys: []plot.Key{s.agents.Key(t, pulls)},
	}
	if average.Runs() > 1 {
		figure.Keys = append(figure.Keys, trail.DotKey(t, "one run", s.hasDots()))
	}
	return trail.Simplex{
		Figure: figure, Agents: s.agents, Cycles: average.Cycles(),
		Headings: s.question(), Headed: true, PileShares: len(average.Arms) > 1,
	}
}
