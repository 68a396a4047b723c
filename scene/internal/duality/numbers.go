package duality

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/spec"
)

// amount is a number with its wordings, from the fullest, and its bar.
type amount struct {
	names []string
	text  string
	value float64
	style draw.Style
}

// layOutNumbers paints the track of I, the inequality and the two distances.
func (v *View) layOutNumbers(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	r.H = min(r.H, t.Pick(510, 310))
	rows := plot.Rows(r, t.Pick(18, 6), 1, 1.95, 1.8)
	v.layOutTrack(f, f.Head(rows[0], "The ball's radius"))
	if !v.layers.Has("measure") {
		return
	}
	green, red := widget.FreeColor(t), widget.UtilityColor(t)
	h, p := plot.Number(v.support, 3), plot.Number(v.there, 3)
	bound := plot.Number(v.bound(), 3)
	compare(f, f.Head(rows[1], "No move gains more than h(x)·p(v)", "⟨x, v⟩ ≤ h(x)·p(v)"), v.support,
		[]string{
			"The best gain in the ball is h(x) = " + h + ", and the move is p(v) = " + p + " radii long. The bars are equal when it heads for the optimum.",
			"h(x) = " + h + ", p(v) = " + p,
		},
		amount{[]string{"the move's gain ⟨x, v⟩", "gain ⟨x, v⟩"}, plot.Number(v.gain, 3), v.gain, draw.Style{Fill: green}},
		amount{[]string{"its bound h(x)·p(v)", "h(x)·p(v)"}, bound, v.bound(), draw.Style{Fill: red}})
	compare(f, f.Head(rows[2], "The way there and the way back", "There and back"), 1,
		[]string{
			"Each is measured by how far the ball reaches that way. A lopsided ball makes them differ.",
			"in radii of the ball",
		},
		amount{[]string{"from the prior to μ: p(v)", "there p(v)"}, p, v.there, draw.Style{Fill: green}},
		amount{[]string{"from μ to the prior: p(−v)", "back p(−v)"}, plot.Number(v.back, 3), v.back, draw.Style{Fill: green.Fade(0.12), Stroke: t.Dashed(green, 1.2)}})
}

func (v *View) layOutTrack(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	dial := &hand.Dial{
		ID: "info", Name: "information", Symbol: "I", Text: t.Info(v.info), Value: v.info, Hi: v.mostInfo(),
		Set: hand.Setter(spec.Info),
	}
	ticks := chart.RoundTicks(0, dial.Hi, min(max(r.W/50, 3), 8), t.PerNat)
	entry := hand.Entry{Key: spec.Info, Number: v.info}
	v.AddTrack(f, r, hand.Track{Dial: dial, Entry: entry, Color: widget.InfoColor(t), Ticks: ticks, Given: true})
}

// mostInfo returns where the track of I ends: when the ball fills the simplex,
// unless that is very far.
func (v *View) mostInfo() float64 {
	const least, most = 0.5, 2
	info := float64(least)
	for i, mass := range v.family.Prior() {
		corner := make([]float64, outcomes)
		if corner[i] = 1; mass > 0 {
			info = max(info, v.family.Info(corner))
		}
	}
	return math.Ceil(10*min(info, most)) / 10
}

// compare paints two amounts as bars on one scale, which reaches at least
// least, and beneath them the first of the notes that fits.
func compare(f *panel.Frame, r draw.Rect, least float64, notes []string, amounts ...amount) {
	t, l := f.Theme, &f.Back
	lo, hi := 0.0, max(least, 1e-300)
	for _, a := range amounts {
		if !math.IsInf(a.value, 0) {
			lo, hi = min(lo, a.value), max(hi, a.value)
		}
	}
	line, bar := t.Text.Size*1.4, t.Pick(12, 7)
	for _, a := range amounts {
		if r.H < line {
			return
		}
		y := r.Y + line/2
		l.Text(t.Strong(draw.Right), draw.Pt(r.Right(), y), t.Name.Fit(a.text, r.W))
		l.Text(t.Plain(draw.Left), draw.Pt(r.X, y), plot.First(t.Text, r.W-t.Name.Width(a.text)-6, a.names...))
		rail := draw.Rect{X: r.X, Y: r.Y + line + 1, W: r.W, H: min(bar, r.H-line)}
		widget.Bar(l, draw.Style{Fill: t.Wash}, rail, 0, 1)
		widget.Bar(l, a.style, rail, -lo/(hi-lo), (a.value-lo)/(hi-lo))
		r = r.Inset(0, line+bar+t.Pick(9, 3), 0, 0)
	}
	for _, note := range notes {
		if plot.ParagraphHeight(t.Small, r.W, note) <= r.H {
			plot.Paragraph(l, t.Quiet(draw.Left), r, note)
			return
		}
	}
}
