package learn

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
)

// scores shows each agent's shortfall beside its reward, never alone, since an
// agent can have little of both. It is a table beside the plane, or a strip
// beneath a narrow one.
type scores struct {
	rewards, gaps []draw.Point // where each agent's numbers end; in a strip, rewards is where both begin
	decimals      int
}

// layout paints the headings and names, and returns the room left for the chart.
func (s *scores) layout(v *View, f *panel.Frame, r draw.Rect, span float64) draw.Rect {
	t := f.Theme
	s.decimals = plot.Decimals(span)
	rewardWidth, nameWidth := 0.0, 0.0
	for i := range v.agents {
		rewardWidth, nameWidth = max(rewardWidth, v.totalWidth(t.Small, i)), max(nameWidth, min(t.Small.Width(v.names[i]), 96))
	}
	gapWidth := t.Small.Width(plot.Fixed(span, s.decimals))
	line := min(t.Small.Size*1.55, r.H/float64(len(v.agents)+1))
	table := draw.Pt(max(rewardWidth, t.Small.Width("reward")), max(gapWidth, t.Small.Width("shortfall")))
	if width := 14 + nameWidth + table.X + table.Y + 16; r.W > t.Pick(2.7, 2.45)*width && line >= t.Small.Size*1.2 {
		s.table(v, f, r.Inset(r.W-width, 0, 0, 0), line, nameWidth, table.Y)
		return r.Inset(0, 0, width+10, 0)
	}
	return s.strip(v, f, r, nameWidth, rewardWidth, gapWidth)
}

// totalWidth returns the room that an agent's total needs over the whole run.
func (v *View) totalWidth(font draw.Font, agent int) (width float64) {
	samples := v.trace.Trail(agent)
	for i := len(samples) - 1; i >= 0; i -= 1 + len(samples)/16 {
		width = max(width, font.Width(total(samples[i].Reward)))
	}
	if v.playing {
		return max(width, font.Width("000"))
	}
	return width
}

func (s *scores) table(v *View, f *panel.Frame, r draw.Rect, line, nameWidth, gapWidth float64) {
	t, l := f.Theme, &f.Back
	y, rewardEnd := r.Y+line/2, r.Right()-gapWidth-8
	l.Text(t.Quiet(draw.Right), draw.Pt(rewardEnd, y), "reward")
	if v.shortfall {
		l.Text(t.Quiet(draw.Right), draw.Pt(r.Right(), y), "shortfall")
	}
	l.Line(t.Line(t.Rule, 1), draw.Pt(r.X, y+line/2), draw.Pt(r.Right(), y+line/2))
	y += 2
	for i := range v.agents {
		y += line
		s.name(v, f, i, draw.Pt(r.X, y), nameWidth)
		s.rewards, s.gaps = append(s.rewards, draw.Pt(rewardEnd, y)), append(s.gaps, draw.Pt(r.Right(), y))
	}
	rest := r.Inset(0, y+line-r.Y, 0, 0)
	keys := []plot.Key{{Text: "shortfall: U(I) − U", Stroke: shortfallStroke(t, anyAgent(t))}}
	if v.cell >= 0 && v.curve {
		keys = append(keys, plot.Key{Text: "U(I) by its own means", Stroke: ownCurve(t, anyAgent(t))})
	}
	legend := plot.NewLegend(t, rest.W, keys...)
	if !v.shortfall || legend.H > rest.H {
		return
	}
	legend.Draw(l, draw.Pt(rest.X, rest.Y))
	rest = rest.Inset(0, legend.H+2, 0, 0)
	caveats := [...]string{
		"It is not a score: even the prior has none.",
		"Information I is " + v.distance() + ", not knowledge.",
	}
	for _, caveat := range caveats {
		if plot.ParagraphHeight(t.Small, rest.W, caveat) <= rest.H {
			rest = plot.Paragraph(l, t.Quiet(draw.Left), rest, caveat).Inset(0, t.Small.Size/2, 0, 0)
		}
	}
}

func (s *scores) strip(v *View, f *panel.Frame, r draw.Rect, nameWidth, rewardWidth, gapWidth float64) draw.Rect {
	t, l := f.Theme, &f.Back
	// The room is the same with the shortfall hidden, so that the chart stands still.
	const both = "reward · shortfall"
	line, n, heading := t.Small.Size*1.4, len(v.agents), "reward"
	if v.shortfall {
		heading = both
	}
	slot := 13 + rewardWidth + 10 + gapWidth + t.Pick(14, 5)
	rows := func(slot float64) int { return (n-1)/max(1, int((r.W+8)/slot)) + 1 }
	if rows(slot+nameWidth+5) > rows(slot) && float64(rows(slot+nameWidth+5))*line > r.H/6 {
		nameWidth = -5
	}
	slot += nameWidth + 5
	across := (n-1)/rows(slot) + 1
	at := draw.Pt(r.X, r.Bottom()-line*(float64(rows(slot))-0.5))
	used := line * float64(rows(slot))
	if lead := t.Small.Width(both) + 8; lead+float64(across)*slot-8 <= r.W {
		l.Text(t.Quiet(draw.Left), at, heading)
		at.X += lead
	} else {
		l.Text(t.Quiet(draw.Left), at.Sub(draw.Pt(0, line)), t.Small.Fit(heading, r.W))
		used += line
	}
	for i := range n {
		p := at.Add(draw.Pt(float64(i%across)*slot, float64(i/across)*line))
		s.name(v, f, i, p, nameWidth)
		s.rewards = append(s.rewards, p.Add(draw.Pt(13+nameWidth+5, 0)))
	}
	return r.Inset(0, 0, 0, used+1)
}

func (s *scores) name(v *View, f *panel.Frame, agent int, at draw.Point, width float64) {
	t := f.Theme
	t.Agent(agent).Sized(t.Pick(5, 4.5)).Draw(&f.Back, at.Add(draw.Pt(5, 0)))
	if width > 0 {
		f.Back.Text(t.Fine(draw.Left), at.Add(draw.Pt(14, 0)), t.Small.Fit(v.names[agent], width+0.01))
	}
}

func (s *scores) draw(v *View, f *panel.Frame) {
	style := f.Theme.Fine(draw.Right)
	for i := range v.agents {
		reward, gap := total(v.agents[i].reward), plot.Fixed(v.agents[i].gap(), s.decimals)
		if v.agents[i].blank {
			gap = noValue
		}
		if v.lacksRun(i) {
			reward = noValue
		}
		switch {
		case s.gaps == nil && v.shortfall:
			style.Align, reward = draw.Left, reward+" · "+gap
		case s.gaps == nil:
			style.Align = draw.Left
		case v.shortfall:
			f.Front.Text(style, s.gaps[i], gap)
		}
		f.Front.Text(style, s.rewards[i], reward)
	}
}
