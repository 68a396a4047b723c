package experiment

import (
	"fmt"
	"math"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/chart"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/solver/experiment"
)

// claimRow is a claim with its verdict on show.
type claimRow struct {
	claim
	box draw.Rect
}

// board lays out the claims of every world, side by side or one under another.
type board struct {
	*View
	f      *panel.Frame
	blocks [][]claim
	across bool
	width  float64 // of a block
	gauge  float64 // of the drawn intervals, or 0
	slack  float64 // further height for each row and heading
	terse  bool    // a claim and its verdict share one line
}

// layOutClaims paints the claims along the bottom of r, or from its top where
// there are no charts, and returns the room left.
func (v *View) layOutClaims(f *panel.Frame, r draw.Rect) draw.Rect {
	t, l := f.Theme, &f.Back
	blocks, why := v.claims()
	b := board{View: v, f: f, blocks: blocks, width: r.W}
	if b.across = len(blocks) > 1 && r.W > 540 && (len(v.figures) > 0 || r.H < 400); b.across {
		b.width = (r.W - columnGap(t)) / 2
	}
	if b.width > 480 {
		b.gauge = min(0.22*b.width, 200)
	}
	room := r.H * 0.45
	if len(v.figures) == 0 {
		room, b.gauge = r.H-30, max(b.gauge, b.width-640)
	}
	// Many charts need the height more than the claims do.
	b.terse = b.height() > room || len(v.figures) > 1 && b.height() > 0.3*r.H
	if b.height() > max(room, r.H/2) {
		blocks, why = nil, "The verdicts need more room: enlarge the picture, or show fewer panels."
	}
	if len(v.figures) == 0 && blocks != nil {
		const extraRows = 2 // in a block: its heading, and perhaps the random walk
		b.slack = min((room-b.height())/float64(len(slices.Concat(blocks...))+extraRows*len(blocks)), 36)
	}
	height := b.height()
	if blocks == nil {
		height = plot.ParagraphHeight(t.Text, r.W, why) + 1
	}
	band, rest := r.Inset(0, r.H-height, 0, 0), r.Inset(0, 0, 0, height+t.Pick(18, 7))
	if len(v.figures) == 0 {
		band.Y, rest = r.Y, r.Inset(0, height+4, 0, 0)
	} else {
		y := band.Y - t.Pick(10, 4)
		l.Line(t.Line(t.Rule, 1), draw.Pt(r.X, y), draw.Pt(r.Right(), y))
	}
	plot.Paragraph(l, t.Plain(draw.Left), band, why)
	at := draw.Pt(band.X, band.Y)
	for _, block := range blocks {
		b.drawBlock(at, block)
		if b.across {
			at.X += b.width + columnGap(t)
		} else {
			at.Y += b.blockHeight(block)
		}
	}
	return rest
}

func (b *board) line() float64 { return b.f.Theme.Text.Size * b.f.Theme.Pick(1.4, 1.25) }

// lines returns the wrapped text of a claim.
func (b *board) lines(c *claim) []string {
	if b.terse {
		return nil
	}
	return b.f.Theme.Text.Wrap(c.Text, b.width-b.gauge)
}

func (b *board) rowHeight(c *claim) float64 {
	if b.terse {
		return b.line() + b.slack
	}
	return float64(len(b.lines(c))+1)*b.line() + b.f.Theme.Pick(7, 2) + b.slack
}

func (b *board) headHeight() float64 { return b.line() + b.f.Theme.Pick(6, 2) + b.slack/3 }

func (b *board) walkHeight() float64 { return b.line() + b.slack }

func (b *board) blockHeight(block []claim) float64 {
	height := b.headHeight()
	for i := range block {
		height += b.rowHeight(&block[i])
	}
	if _, has := b.walkAgainst(block); has {
		height += b.walkHeight()
	}
	return height
}

func (b *board) height() (height float64) {
	for _, block := range b.blocks {
		if b.across {
			height = max(height, b.blockHeight(block))
		} else {
			height += b.blockHeight(block)
		}
	}
	return height
}

func (b *board) drawBlock(at draw.Point, block []claim) {
	t, l := b.f.Theme, &b.f.Back
	y := at.Y + b.line()/2
	subject := "The paper's claims"
	if block[len(block)-1].figure.Figure == experiment.Percentages {
		subject = "The paper's ranking" // which it states only for Figure 2.2
	}
	heading := plot.First(t.Name, b.width, subject+" in "+cells(block[0].study.Pattern), subject)
	l.Text(t.Strong(draw.Left), draw.Pt(at.X, y), heading)
	if key := "margin, with 95% interval"; b.gauge > 0 && t.Name.Width(heading)+t.Small.Width(key) < b.width-10 {
		l.Text(t.Quiet(draw.Right), draw.Pt(at.X+b.width, y), key)
	}
	at.Y += b.headHeight()
	for _, c := range block {
		row := claimRow{c, draw.Rect{X: at.X, Y: at.Y, W: b.width, H: b.rowHeight(&c)}}
		b.drawRow(&row)
		at.Y = row.box.Bottom()
	}
	if walk, has := b.walkAgainst(block); has {
		b.drawWalk(walkRow{walk, draw.Rect{X: at.X, Y: at.Y, W: b.width, H: b.line()}})
	}
}

func (b *board) drawRow(row *claimRow) {
	t, l := b.f.Theme, &b.f.Back
	at := draw.Pt(row.box.X, row.box.Y+b.line()/2)
	for _, line := range b.lines(&row.claim) {
		l.Text(t.Plain(draw.Left), at, line)
		at.Y += b.line()
	}
	style := draw.TextStyle{Font: nameFont(t), Color: t.Muted}
	word, shown := "?", b.showsVerdicts() && row.judged()
	if shown {
		word, style.Color = verdict(row.Comparison), [...]draw.Color{t.Muted, t.Good, t.Bad}[row.Verdict]
	}
	l.Text(style, at, style.Font.Fit(word, b.width))
	indent := style.Font.Width(word) + 8
	if b.terse {
		indent = style.Font.Width(verdict(experiment.Comparison{Verdict: experiment.TooClose})) + 8
		l.Text(t.Plain(draw.Left), at.Add(draw.Pt(indent, 0)), plot.First(t.Text, b.width-b.gauge-indent, row.Text, row.brief))
	}
	if !shown {
		return
	}
	estimate, interval := row.margin(row.Comparison, t.PerNat)
	estimate += " " + row.unit(t.InfoUnit)
	wordings := []string{estimate + " (95%: " + interval + ")", estimate + " (" + interval + ")", interval}
	if but := row.exceptions(); but != "" {
		wordings = append([]string{wordings[0] + "; " + but, wordings[1] + "; " + but}, wordings...)
	}
	if !b.terse {
		l.Text(t.Quiet(draw.Left), at.Add(draw.Pt(indent, 0)), plot.First(t.Small, b.width-b.gauge-indent, wordings...))
	}
	if b.gauge > 0 {
		b.drawGauge(row, style.Color)
	}
	b.f.Add(panel.Handle{ID: fmt.Sprint("claim-", len(b.rows)), Label: row.Text, Value: row.Verdict.String() + ", " + wordings[0], Rect: row.box})
	b.rows = append(b.rows, *row)
}

// drawGauge paints a claim's interval against 0, on a scale that its figure's claims share.
func (b *board) drawGauge(row *claimRow, color draw.Color) {
	t, l := b.f.Theme, &b.f.Back
	lo, hi := 0.0, math.SmallestNonzeroFloat64
	for _, c := range slices.Concat(b.blocks...) {
		if c.figure.Figure == row.figure.Figure && c.judged() {
			lo, hi = min(lo, c.Low), max(hi, c.High)
		}
	}
	r := row.box.Inset(b.width-b.gauge+16, 0, 6, b.slack)
	axis := chart.Axis{Min: lo, Max: hi}.Pad(0.05, 0)
	at := func(x float64) draw.Point { return draw.Pt(r.X+r.W*axis.Fraction(x), r.Centre().Y-2) }
	l.Line(t.Line(t.Rule, 1), at(axis.Min), at(axis.Max))
	l.Line(t.Line(t.Muted, 1), at(0).Sub(draw.Pt(0, 7)), at(0).Add(draw.Pt(0, 7)))
	if row.box.H > 3.2*t.Small.Size {
		l.Text(t.Quiet(draw.Centre), at(0).Add(draw.Pt(0, 8+t.Small.Size/2)), "0")
	}
	l.Line(t.Line(color, 2.5), at(row.Low), at(row.High))
	l.Marker(draw.Style{Fill: color}, draw.Circle, 3.2, at(row.Estimate))
}

// explain shows a claim's margin at each p.
func (row *claimRow) explain(f *panel.Frame) {
	if !f.Hover(row.box) {
		return
	}
	t := f.Theme
	rows := [][]string{{"p", row.unit(t.InfoUnit), "95% interval", ""}}
	for i, each := range row.Each {
		estimate, interval := row.margin(each, t.PerNat)
		mark := verdict(each)
		if t.Compact {
			mark = symbols[each.Verdict]
		}
		rows = append(rows, []string{rate(row.study.Rates[row.Worlds[i]]), estimate, interval, mark})
	}
	f.Tooltip("Margin over "+plot.Count(row.Runs)+" paired runs", rows...)
}
