package learn

import (
	"math"
	"strings"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/model/forage"
	"github.com/infotrail/infotrail/scene/spec"
)

// scores shows each agent's shortfall beside its reward, never alone, since an agent
// can have little of both. After the agents come the yardsticks, which say what was to be had.
// It is a table beside the plane, or a strip beneath a narrow one.
type scores struct {
	agents   *trail.Agents
	decimals int // of a shortfall
	keys     []plot.Key
	caveats  []string

	yardsticks *forage.Yardsticks // or nil
	standards  []string           // their names

	rewardWidth, shortfallWidth float64
}

// newScores returns the scores for a chart whose utilities have some span.
func newScores(s *source, t *plot.Theme, span float64) scores {
	anyAgent := trail.AnyAgent(t)
	keys := []plot.Key{{Text: "shortfall: U(I) − U", Stroke: shortfallStroke(t, anyAgent)}}
	if s.model.UsesChoiceLens() && s.shows.curve {
		keys = append(keys, plot.Key{Text: "U(I) by its own means", Stroke: ownCurve(t, anyAgent)})
	}
	if s.agents.Smooth && !spec.Panels.Of(s.spec).Has("simplex") { // whose legend says it otherwise
		keys = append(keys, s.agents.Key(t, "trail smoothed"))
	}
	yardsticks := s.model.Yardsticks()
	rewardWidth := s.totalWidth
	for i := range yardstickNames(yardsticks) {
		rewardWidth = max(rewardWidth, t.Small.Width(yardstickTotal(yardsticks, i, s.Done())))
	}
	return scores{
		yardsticks: yardsticks, standards: yardstickNames(yardsticks),
		agents: s.agents, decimals: plot.Decimals(span), keys: keys,
		caveats: []string{
			"It is not a score: even the prior has none.",
			"Information I is " + s.distance() + ", not knowledge.",
		},
		rewardWidth:    rewardWidth,
		shortfallWidth: t.Small.Width(plot.Fixed(span, plot.Decimals(span))),
	}
}

// noValue stands in for a number that an agent does not have.
const noValue = "–"

// texts returns an agent's numbers in the present frame.
func (s scores) texts(agent int) (reward, shortfall string) {
	p := &s.agents.Positions[agent]
	switch {
	case p.Absent:
		return noValue, noValue
	case p.Blank:
		return plot.Total(p.Reward), noValue
	}
	return plot.Total(p.Reward), plot.Fixed(p.Shortfall(), s.decimals)
}

// rows returns the number of lines in the table.
func (s scores) rows() float64 { return float64(1 + len(s.agents.Names) + len(s.standards)) }

// limits adds the scores' room to that of the chart.
func (s scores) limits(t *plot.Theme, chart panel.Limits, width float64) panel.Limits {
	if table := s.table(t); table.suits(t, width) {
		chart.MinHeight = max(chart.MinHeight, s.rows()*t.Small.Size*1.3)
		return chart
	}
	return chart.Taller(s.strip(t, width).height)
}

// paint paints the scores, and returns the room left for the chart.
func (s scores) paint(f *panel.Frame, r draw.Rect) draw.Rect {
	const gap = 10
	if table := s.table(f.Theme); table.suits(f.Theme, r.W) {
		s.paintTable(f, table, r.Inset(r.W-table.width, 0, 0, 0))
		return r.Inset(0, 0, table.width+gap, 0)
	}
	strip := s.strip(f.Theme, r.W)
	s.paintStrip(f, strip, r.Inset(0, r.H-strip.height, 0, 0))
	return r.Inset(0, 0, 0, strip.height)
}

// ruleGap is the room beneath each of the table's rules.
const ruleGap = 2

// scoreTable is the measurements of the scores as a table.
type scoreTable struct {
	roster     plot.Roster
	width      float64
	lastColumn float64 // its width, with the gap before it
}

func (s scores) table(t *plot.Theme) scoreTable {
	const widestName, gap = 96, 8
	roster := plot.NewRoster(t, t.Small, s.agents.Names, widestName)
	rewards := gap + max(s.rewardWidth, t.Small.Width("reward"))
	shortfalls := gap + max(s.shortfallWidth, t.Small.Width("shortfall"))
	names := max(roster.Width, plot.Widest(t.Small, s.standards...)-gap/2)
	return scoreTable{roster, names + rewards + shortfalls, shortfalls}
}

// suits reports whether the table leaves the chart enough of a panel's width.
func (table scoreTable) suits(t *plot.Theme, width float64) bool {
	return width > t.Pick(2.7, 2.45)*table.width
}

func (s scores) paintTable(f *panel.Frame, table scoreTable, r draw.Rect) {
	t := f.Theme
	line := min(t.Small.Size*1.42, (r.H-2*ruleGap)/s.rows())
	rewardEnd := r.Right() - table.lastColumn
	f.Back.Text(t.Quiet(draw.Right), draw.Pt(rewardEnd, r.Y+line/2), "reward")
	f.Back.Line(t.Line(t.Rule, 1), draw.Pt(r.X, r.Y+line), draw.Pt(r.Right(), r.Y+line))
	for agent := range s.agents.Names {
		y := r.Y + line*(float64(agent)+1.5) + ruleGap
		table.roster.Draw(&f.Back, agent, draw.Pt(r.X, y))
		f.OnDraw(func(f *panel.Frame) {
			reward, shortfall := s.texts(agent)
			if s.agents.Shortfall {
				f.Front.Text(t.Fine(draw.Right), draw.Pt(r.Right(), y), shortfall)
			}
			f.Front.Text(t.Fine(draw.Right), draw.Pt(rewardEnd, y), reward)
		})
	}
	top := r.Y + line*float64(len(s.agents.Names)+1) + ruleGap
	if s.yardsticks != nil {
		f.Back.Line(t.Line(t.Rule, 1), draw.Pt(r.X, top), draw.Pt(r.Right(), top))
	}
	for i, name := range s.standards {
		y := top + line*(float64(i)+0.5) + ruleGap
		f.Back.Text(t.Fine(draw.Left), draw.Pt(r.X, y), name)
		f.Back.Text(t.Quiet(draw.Right), draw.Pt(r.Right(), y), yardstickBasis(s.yardsticks))
		f.OnDraw(func(f *panel.Frame) {
			f.Front.Text(t.Fine(draw.Right), draw.Pt(rewardEnd, y), yardstickTotal(s.yardsticks, i, f.Cycle))
		})
	}
	if s.agents.Shortfall {
		f.Back.Text(t.Quiet(draw.Right), draw.Pt(r.Right(), r.Y+line/2), "shortfall")
		s.paintCaveats(f, r.Inset(0, line*(s.rows()+0.35)+2*ruleGap, 0, 0))
	}
}

// paintCaveats says what a shortfall is and is not, as far as there is room.
func (s scores) paintCaveats(f *panel.Frame, r draw.Rect) {
	t := f.Theme
	legend := plot.NewLegend(t, r.W, s.keys...)
	if legend.H > r.H {
		return
	}
	legend.Draw(&f.Back, draw.Pt(r.X, r.Y))
	r = r.Inset(0, legend.H+2, 0, 0)
	for _, caveat := range s.caveats {
		if plot.ParagraphHeight(t.Small, r.W, caveat) <= r.H {
			r = plot.Paragraph(&f.Back, t.Quiet(draw.Left), r, caveat).Inset(0, t.Small.Size/2, 0, 0)
		}
	}
}

// scoreStrip is the measurements of the scores as a grid of entries. The first is
// the heading, and each of the others is one agent's.
type scoreStrip struct {
	roster plot.Roster
	entry  draw.Point // the size of one
	across int
	height float64
}

const stripHeading = "reward · shortfall"

// strip has the agents' names if that takes few rows, and otherwise only their markers.
// It keeps the room of hidden shortfalls, so that the chart stands still.
func (s scores) strip(t *plot.Theme, width float64) (strip scoreStrip) {
	const mostNamedRows = 2
	gap, numbers := t.Pick(14, 7), 4+s.rewardWidth+t.Small.Width(" · ")+s.shortfallWidth
	for _, widestName := range [...]float64{t.Pick(96, 60), 0} {
		strip.roster = plot.NewRoster(t, t.Small, s.agents.Names, widestName)
		entryWidth := gap + max(strip.roster.Width+numbers, t.Small.Width(stripHeading))
		strip.entry = draw.Pt(entryWidth, 1.4*t.Small.Size)
		strip.across = max(1, int((width+gap)/entryWidth))
		rows := math.Ceil(float64(len(s.agents.Names)+1) / float64(strip.across))
		strip.height = rows*strip.entry.Y + 1
		if rows <= mostNamedRows {
			break
		}
	}
	if s.yardsticks != nil {
		strip.height += strip.entry.Y
	}
	return strip
}

func (s scores) paintStrip(f *panel.Frame, strip scoreStrip, r draw.Rect) {
	t, heading := f.Theme, "reward"
	if s.agents.Shortfall {
		heading = stripHeading
	}
	start := func(entry int) draw.Point {
		column, row := float64(entry%strip.across), float64(entry/strip.across)
		return draw.Pt(r.X+column*strip.entry.X, r.Y+1+(row+0.5)*strip.entry.Y)
	}
	f.Back.Text(t.Quiet(draw.Left), start(0), heading)
	for agent := range s.agents.Names {
		strip.roster.Draw(&f.Back, agent, start(agent+1))
		at := start(agent + 1).Add(draw.Pt(strip.roster.Width+4, 0))
		f.OnDraw(func(f *panel.Frame) {
			text, shortfall := s.texts(agent)
			if s.agents.Shortfall {
				text += " · " + shortfall
			}
			f.Front.Text(t.Fine(draw.Left), at, text)
		})
	}
	if s.yardsticks != nil {
		s.paintYardstickLine(f, r.Inset(0, r.H-strip.entry.Y, 0, 0))
	}
}

// paintYardstickLine writes the yardsticks as the strip's last line, in as many words as fit.
func (s scores) paintYardstickLine(f *panel.Frame, r draw.Rect) {
	const gap = 7
	t := f.Theme
	names := s.standards
	width := func() float64 {
		return t.Small.Width(strings.Join(names, "")) + float64(len(names))*(s.rewardWidth+1.5*gap)
	}
	if width() > r.W+gap {
		names = []string{forage.Patrol: "Patrol", forage.RandomWalk: "Walk"}
	}
	at := draw.Pt(r.X, r.Centre().Y)
	if basis := yardstickBasis(s.yardsticks) + ":"; t.Small.Width(basis)+width() < r.W {
		f.Back.Text(t.Quiet(draw.Left), at, basis)
		at.X += t.Small.Width(basis) + gap
	}
	for i, name := range names {
		f.Back.Text(t.Fine(draw.Left), at, name)
		total := at.Add(draw.Pt(t.Small.Width(name)+gap/2.0, 0))
		f.OnDraw(func(f *panel.Frame) {
			f.Front.Text(t.Fine(draw.Left), total, yardstickTotal(s.yardsticks, i, f.Cycle))
		})
		at.X = total.X + s.rewardWidth + gap
	}
}
