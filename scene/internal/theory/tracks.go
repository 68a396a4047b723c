package theory

import (
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver"
)

// setter returns a function that holds a key at a value, and drops any choice of branch.
func setter(key spec.Key[float64]) func(float64) []spec.Change {
	return hand.Setter(key, spec.Branch.To(""))
}

// entry returns the entry of a key that, like a setter, drops any choice of branch.
func entry(key spec.Key[float64], number float64, signed bool) hand.Entry {
	return hand.Entry{Key: key, Number: number, Signed: signed, Also: []spec.Change{spec.Branch.To("")}}
}

// infoEntry returns the entry of I, which stays on the branch that is shown.
func (v *View) infoEntry() hand.Entry {
	gaussian := v.kind == "gaussian"
	e := entry(spec.Info, v.point.Info, gaussian)
	askedForLower := v.given == spec.Info.Field && spec.Branch.Of(v.spec) == "lower" // β is 0 at I = 0
	if !gaussian && (v.point.Beta < 0 || askedForLower) {
		e.Also = []spec.Change{spec.Branch.To("lower")}
	}
	return e
}

// leastGaussianBeta is the least β that is shown of the Gaussian family, which has no point at 0.
const leastGaussianBeta = 0.05

func (v *View) betaDial() *hand.Dial {
	d := &hand.Dial{
		ID: "beta", Name: "inverse temperature", Symbol: "β", Text: plot.Number(v.point.Beta, 3), Value: v.point.Beta,
		Lo: math.Inf(-1), Hi: math.Inf(1), Bend: v.bend(), Set: setter(spec.Beta),
	}
	if v.kind == "gaussian" {
		d.Lo, d.Origin = leastGaussianBeta, leastGaussianBeta
	}
	return d
}

// infoDial runs from the end of the worst branch, through the prior, to the
// end of the best. Its value is the information with the sign of β.
func (v *View) infoDial(t *plot.Theme) *hand.Dial {
	d := &hand.Dial{ID: "info", Name: "information", Symbol: "I", Text: t.Info(v.point.Info), Value: v.point.Info, Set: setter(spec.Info)}
	if v.kind == "gaussian" {
		d.Lo, d.Hi, d.Origin = v.minInfo, v.maxInfo[solver.Upper], v.minInfo
		return d
	}
	beyond := func(info float64) float64 { return spec.Round(info*1.0006, 4) } // short, and enough to saturate
	d.Lo, d.Hi, d.Value = -beyond(v.maxInfo[solver.Lower]), beyond(v.maxInfo[solver.Upper]), math.Copysign(d.Value, v.point.Beta)
	d.Set = func(signed float64) []spec.Change {
		if signed < 0 {
			return []spec.Change{spec.Info.To(spec.Format(-signed)), spec.Branch.To("lower")}
		}
		return setter(spec.Info)(signed)
	}
	return d
}

func (v *View) meanDial() *hand.Dial {
	return &hand.Dial{
		ID: "mean", Name: "expected utility", Symbol: "U", Text: v.utility(v.point.Mean), Value: v.point.Mean,
		Lo: v.lo, Hi: v.hi, Origin: v.base, Set: setter(spec.Mean),
	}
}

// layOutTracks paints the tracks of β, I and U, and on screen the choice of family.
func (v *View) layOutTracks(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r.H = min(r.H, t.Pick(330, 230))
	if f.Live {
		r = v.families(f, r)
		r = f.Head(r, "Drag or type one; the other two follow", "Drag one, and the other two follow", "Drag one; two follow", "Drag one")
	} else {
		r = f.Head(r, "Any one fixes the other two", "One fixes the others", "The optimum")
	}
	beta, info, mean := v.betaDial(), v.infoDial(t), v.meanDial()
	count := min(max(r.W/60, 3), 8)
	amounts := chart.RoundTicks(info.Lo, info.Hi, count, t.PerNat)
	for i := 0; i < len(amounts) && v.kind != "gaussian"; i++ {
		amounts[i].Text = strings.TrimPrefix(amounts[i].Text, "−") // the sign is only the branch's
	}
	tracks := [3]hand.Track{
		{Dial: beta, Entry: entry(spec.Beta, v.point.Beta, v.kind != "gaussian"), Color: t.Ink, Ticks: v.betaTicks(beta, r.W)},
		{Dial: info, Entry: v.infoEntry(), Color: widget.InfoColor(t), Ticks: amounts},
		{Dial: mean, Entry: entry(spec.Mean, v.point.Mean, true), Color: widget.UtilityColor(t), Ticks: chart.RoundTicks(v.lo, v.hi, count, 1)},
	}
	for i, row := range plot.Rows(r, t.Pick(3, 1), 1, 1, 1) {
		track := tracks[i]
		if track.Given = track.ID == v.given.Name; track.Given {
			track.Note = "given"
		} else if track.Dial == info && v.point.Beta < 0 {
			track.Note = "worst branch"
		}
		v.AddTrack(f, row, track)
	}
}

func (v *View) betaTicks(d *hand.Dial, width float64) []chart.Tick {
	sizes := []float64{0, plot.Nice(v.reach / 3), v.reach, math.Inf(1)}
	if width < 220 || len(plot.Number(v.reach, 2)) > 4 {
		sizes = slices.Delete(sizes, 2, 3)
	}
	var ticks []chart.Tick
	for _, size := range sizes {
		if size >= d.Lo {
			ticks = append(ticks, chart.Tick{Value: size, Text: plot.Number(size, 2)})
		}
		if size > 0 && -size >= d.Lo {
			ticks = append([]chart.Tick{{Value: -size, Text: plot.Number(-size, 2)}}, ticks...)
		}
	}
	return ticks
}

// families paints a button for each family along the foot of r, and returns the room above.
func (v *View) families(f *panel.Frame, r draw.Rect) draw.Rect {
	t, options := f.Theme, spec.Family.Options
	height := t.Pick(24, 16)
	row := draw.Rect{X: r.X, Y: r.Bottom() - height, W: r.W, H: height}
	widths := make([]float64, len(options))
	for i, option := range options {
		widths[i] = t.Small.Width(option.Value) + 10
	}
	f.Back.Box(draw.Style{Fill: t.Wash}, row, 6)
	for i, box := range plot.Columns(row, 0, widths...) {
		option, style, state := options[i], t.Quiet(draw.Centre), ""
		if option.Value == v.kind {
			f.Back.Box(draw.Style{Fill: t.Paper, Stroke: t.Line(t.Muted, 1)}, box, 6)
			style.Color, state = t.Ink, "chosen"
		}
		f.Back.Text(style, box.Centre(), t.Small.Fit(option.Value, box.W))
		f.Add(panel.Handle{
			ID: "family-" + option.Value, Label: option.Label + " family", Value: state, Rect: box,
			Press: func() []spec.Change { return []spec.Change{spec.Family.To(option.Value)} },
		})
	}
	return r.Inset(0, 0, 0, height+t.Pick(4, 2))
}
