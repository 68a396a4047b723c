package simplex

import (
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/solver"
)

// Trajectory returns the path of a family's optimal measures from its prior to
// the end of a branch.
func (b *Board) Trajectory(family solver.Discrete, branch solver.Branch) []draw.Point {
	lo, hi := family.Range()
	measure := make([]float64, len(b.corners))
	if lo == hi {
		return []draw.Point{b.At(family.Prior())}
	}
	// β runs evenly near 0 and geometrically beyond, until even the closest
	// two utilities are far apart.
	gap, sign := hi-lo, 1.0
	for _, x := range family.Utility() {
		for _, y := range family.Utility() {
			if x > y {
				gap = min(gap, x-y)
			}
		}
	}
	if branch == solver.Lower {
		sign = -1
	}
	path := plot.Sample(0, math.Asinh(1e4*min((hi-lo)/gap, 1e16)), 32, func(t float64) draw.Point {
		return b.At(family.Measure(measure, sign*math.Sinh(t)/(hi-lo)))
	})
	return append(path, b.At(family.Measure(measure, math.Inf(int(sign)))))
}

func (b *Board) worstStroke() draw.Stroke { return b.theme.Dashed(b.theme.Muted, 1.2) }

// trajectories paints both branches, the marks of β and the prior.
func (b *Board) trajectories(l *draw.List) {
	t, prior := b.theme, b.At(b.Family.Prior())
	halo := t.Paper.Fade(0.6)
	if !b.NoPrior {
		style := t.Strong(draw.Left)
		style.Halo = halo
		b.pending = append(b.pending, plot.Label{Text: "prior ν", Style: style, Near: []draw.Point{prior}, Gap: t.Pick(11, 8), Toward: draw.Pt(-0.3, 0.95), Far: true})
	}
	if lo, hi := b.Family.Range(); b.Curve && lo < hi {
		worst, best := b.Trajectory(b.Family, solver.Lower), b.Trajectory(b.Family, solver.Upper)
		if b.Bare {
			b.Line(l, t.Line(t.Ink, 1.3), best...)
		} else {
			b.Line(l, b.worstStroke(), worst...)
			b.Line(l, t.Curve(), best...)
			b.Labels.Avoid(plot.Firm/2, worst...)
			b.Labels.Avoid(plot.Firm, best...)
		}
		if !b.Bare && !b.Terse {
			b.nameTrajectory(slices.DeleteFunc(best, func(p draw.Point) bool { return !b.Area.Contains(p) }), halo)
			b.betaMarks(l, hi-lo)
		}
	}
	b.Labels.Block(draw.Around(prior, t.Dot().Radius))
	if dot := t.Dot(); b.Bare {
		b.Mark(l, dot.Sized(2.5), b.Family.Prior())
	} else if !b.NoPrior {
		b.Mark(l, dot, b.Family.Prior())
	}
}

func (b *Board) nameTrajectory(visible []draw.Point, halo draw.Color) {
	if len(visible) < 2 {
		return
	}
	label := plot.Label{Text: "optimal trajectory", Or: []string{"optimal\ntrajectory"}, Style: b.theme.Strong(draw.Left), Gap: 8, Toward: draw.Pt(6, -3), Far: true}
	label.Style.Halo = halo
	if family, ok := b.Family.(*solver.Alpha); (!ok || family.Alpha() == 1) && !b.theme.Compact {
		label.Detail = "ν · exp(βx − Ψ)"
	}
	for _, fraction := range [...]float64{0.55, 0.65, 0.45, 0.75, 0.3, 0.85} {
		label.Near = append(label.Near, plot.Along(visible, fraction))
	}
	b.pending = append(b.pending, label)
}

// betaMarks marks round values of β along the optimal trajectory, as many as
// stand well apart.
func (b *Board) betaMarks(l *draw.List, spread float64) {
	t := b.theme
	measure := make([]float64, len(b.corners))
	last, end := b.At(b.Family.Prior()), b.At(b.Family.Measure(measure, math.Inf(1)))
	mark := plot.Mark{Shape: draw.Circle, Style: draw.Style{Fill: t.Ink}, Radius: t.Pick(3.4, 2.8)}
	first := math.Floor(math.Log10(1e-3 / spread))
	for power := first; power < first+8; power++ {
		for _, lead := range [...]float64{1, 2, 5} {
			beta := lead * math.Pow(10, power)
			at := b.At(b.Family.Measure(measure, beta))
			if at.Sub(last).Len() < t.Pick(58, 40) || at.Sub(end).Len() < 26 || !b.Area.Grow(-6).Contains(at) {
				continue
			}
			mark.Draw(l, at)
			last = at
			b.pending = append(b.pending, plot.Label{
				Text: "β = " + plot.Number(beta, 1), Style: draw.TextStyle{Font: t.Small, Color: t.Ink},
				Near: []draw.Point{at}, Gap: 8, Toward: draw.Pt(0.5, -0.85), Minor: true,
			})
		}
	}
}
