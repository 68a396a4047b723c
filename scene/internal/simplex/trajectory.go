package simplex

import (
	"cmp"
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver"
)

// Trajectory returns the path of a family's optimal measures from its prior to
// the end of a branch.
func (b *Diagram) Trajectory(family solver.Discrete, branch solver.Branch) []draw.Point {
	return b.TrajectoryTo(family, branch, math.Inf(1))
}

// TrajectoryTo is Trajectory as far as a β of some size.
func (b *Diagram) TrajectoryTo(
	family solver.Discrete, branch solver.Branch, farthest float64,
) []draw.Point {
	lo, hi := family.Range()
	measure := make([]float64, len(b.corners))
	if lo == hi {
		return []draw.Point{b.At(family.Prior())}
	}
	middling, sign := 2/(hi-lo), 1.0 // the size of a moderate β, and that branch's sign
	if branch == solver.Lower {
		sign = -1
	}
	const leastSteps = 8
	return plot.Sample(0, 1, leastSteps, func(t float64) draw.Point {
		return b.At(family.Measure(measure, sign*min(middling*plot.Unbounded(t), farthest)))
	})
}

// trajectories paints both branches and the marks of β.
func (b *Diagram) trajectories(l *draw.List) {
	t, prior := b.theme, b.At(b.Family.Prior())
	b.Labels.Block(draw.Around(prior, t.Dot().Radius))
	lo, hi := b.Family.Range()
	if b.Curve != shown || lo == hi {
		return
	}
	worst, best := b.Trajectory(b.Family, solver.Lower), b.Trajectory(b.Family, solver.Upper)
	if b.OnlyOptimal {
		worst = nil
	}
	b.Stroke(l, t.Worst(), worst...)
	b.Stroke(l, t.Curve(), best...)
	b.Labels.Avoid(plot.Firm/2, worst...)
	b.Labels.Avoid(plot.Firm, best...)
	if !b.Terse {
		b.nameTrajectory(plot.Inside(b.Area, best))
	}
	if !b.Terse && !b.NoBetas {
		b.betaMarks(l, hi-lo)
	}
}

// MarkPrior paints a prior that cannot be dragged, and asks for its label.
func (b *Diagram) MarkPrior(l *draw.List) {
	t, dot := b.theme, b.theme.Dot()
	if b.NoText {
		dot.Radius = 2.5
	}
	label := plot.Label{
		Text: cmp.Or(b.PriorName, "prior ν"), Style: b.nameStyle(),
		Near: []draw.Point{b.MarkMeasure(l, dot, b.Family.Prior())},
		Gap:  t.Pick(11, 8), Toward: draw.Pt(-0.3, 0.95), Far: true,
	}
	if b.OnlyOptimal && len(b.corners) > 2 { // the side of the worst trajectory is free
		label.Toward = draw.Pt(-3, 0)
	}
	b.priorLabel = label
}

// nameStyle is the style of a name that lies on the simplex.
func (b *Diagram) nameStyle() draw.TextStyle {
	style := b.theme.Strong(draw.Left)
	style.Halo = b.theme.Paper.Fade(0.6)
	return style
}

func (b *Diagram) nameTrajectory(visible []draw.Point) {
	if len(visible) < 2 {
		return
	}
	label := plot.Label{
		Text: "optimal trajectory", Or: []string{"optimal\ntrajectory"}, Style: b.nameStyle(),
		Near: plot.Along(visible, 0.55, 0.65, 0.45, 0.75, 0.3, 0.85),
		Gap:  8, Toward: draw.Pt(6, -3), Far: true,
	}
	if b.alpha() == 1 && !b.theme.Compact && !b.NoBetas {
		label.Detail = "ν · exp(βx − Ψ)"
	}
	b.pending = append(b.pending, label)
}

// betaMarks marks round values of β along the optimal trajectory, as many as
// stand well apart.
func (b *Diagram) betaMarks(l *draw.List, span float64) {
	t := b.theme
	measure := make([]float64, len(b.corners))
	last, end := b.At(b.Family.Prior()), b.At(b.Family.Measure(measure, math.Inf(1)))
	mark := plot.Mark{Shape: draw.Circle, Style: draw.Style{Fill: t.Ink}, Radius: t.Pick(3.4, 2.8)}
	const leastTilt, decades = 1e-3, 8 // β times the span starts at about the first
	first := math.Floor(math.Log10(leastTilt / span))
	for power := first; power < first+decades; power++ {
		for _, lead := range [...]float64{1, 2, 5} {
			beta := lead * math.Pow(10, power)
			at := b.At(b.Family.Measure(measure, beta))
			isCrowded := at.Sub(last).Len() < t.Pick(58, 40) || at.Sub(end).Len() < 26
			if isCrowded || !b.Area.Grow(-6).Contains(at) {
				continue
			}
			mark.Draw(l, at)
			last = at
			b.pending = append(b.pending, plot.Label{
				Text: "β = " + plot.Number(beta, 1), Style: t.Fine(draw.Left),
				Near: []draw.Point{at}, Gap: 8, Toward: draw.Pt(0.5, -0.85),
				Far: true, Minor: true, OffLines: true,
			})
		}
	}
}
