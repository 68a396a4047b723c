package theory

import (
	"math"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/solver"
)

func init() { panels["simplex"] = newMeasuresPanel }

// newMeasuresPanel returns the leading panel, which draws the measures in the way
// that suits their outcomes.
func newMeasuresPanel(v *View, f *panel.Frame) panel.Panel {
	switch {
	case v.model.Discrete == nil:
		return newDensityPanel(v, f)
	case v.model.Outcomes() > simplex.MaxCorners:
		return newBarsPanel(v)
	}
	p := simplexPanel{newFigure(v, ""), newBars(v)}
	p.Contours = simplex.ShownIf(v.shows.contours)
	p.Curve = p.trajectoryLayer()
	return layout.Headed(p, simplexHeadings(v)...)
}

func simplexHeadings(v *View) []string {
	switch m := v.model; {
	case !m.Varies():
		return []string{"With equal utilities, information buys nothing", "Information buys nothing"}
	case m.Point.Status == solver.Saturated && v.showsOptimum():
		return []string{"Saturated: more information would change nothing", "Saturated"}
	case m.Outcomes() == 2:
		return []string{"On two outcomes, information can only go two ways", "Two outcomes, two ways"}
	case !v.shows.tangent:
		return []string{"Each point is a probability measure", "Measures as points"}
	}
	touches := "At the " + pointName(v.model) + ", utility just touches information"
	return []string{touches, "Utility touches information"}
}

// simplexPanel is the simplex of up to four outcomes, with the optimum, the level
// sets that touch there, and the free measure.
type simplexPanel struct {
	figure
	bars bars // beneath a segment, if it leaves room
}

func (p simplexPanel) Paint(f *panel.Frame, r draw.Rect) {
	t, m := f.Theme, p.model
	if roomForBars := t.Pick(330, 280); m.Outcomes() == 2 && r.H > roomForBars {
		parts := plot.Rows(r, t.Pick(12, 4), 1.15, 1)
		r = parts[0]
		p.bars.paintRows(f, parts[1], 1)
	}
	s := widget.NewSimplex(f, r, p.Figure)
	// The lines lie under the marks, but their labels are placed after the marks' labels.
	var lineLabels []plot.Label
	if p.shows.tangent && m.Varies() {
		lineLabels = p.paintTangency(f, s)
	}
	if p.shows.measure {
		p.paintSplit(t, s)
	}
	if p.shows.optimum {
		s.Label(p.paintOptimum(f, s))
	}
	s.Label(p.paintPrior(s))
	if p.shows.measure {
		s.Label(s.Free(m.Free.Measure))
	}
	s.Label(lineLabels...)
	s.Finish(p.form)
}

// paintTangency paints the optimum's level sets of information and of utility, and
// returns their labels.
func (p simplexPanel) paintTangency(f *panel.Frame, s *widget.Simplex) []plot.Label {
	t, m := f.Theme, p.model
	onBall := p.paintBall(f, s, m.Point.Info, t.Line(widget.InfoColor(t), 2.2), plot.Firm)
	onLevel := paintLevel(t, s, m.Point.Mean, t.Line(widget.UtilityColor(t), 2.2))

	style := widget.NoteStyle(t)
	style.Font.Bold = true
	label := func(text string, toward draw.Point, near []draw.Point) plot.Label {
		return plot.Label{Text: text, Style: style, Near: near, Gap: 6, Toward: toward, Far: true}
	}
	meanText := "U = " + utilityText(m, m.Point.Mean)
	infoText := t.Wording("I = "+t.Info(m.Point.Info), "")
	level := label("same U", draw.Pt(0.6, -0.8), onLevel)
	ball := label("same I", draw.Pt(-3, -1.5), onBall)
	if m.Outcomes() == 2 {
		level.Text = meanText
		ball = label("within this information", draw.Pt(0, 1), onBall)
		ball.Detail = infoText
		return []plot.Label{level, ball}
	}
	if !s.Crowded {
		level = spelledOut(level, "same utility", t.Wording(meanText, ""))
		ball = spelledOut(ball, "same information", infoText)
	}
	return []plot.Label{level, ball}
}

// spelledOut returns a label in fuller words, which falls back on its short ones.
func spelledOut(label plot.Label, text, detail string) plot.Label {
	label.Or = []string{label.Text}
	label.Text = text
	label.Detail = detail
	return label
}

// paintSplit paints the free measure's way from the prior: along the trajectory,
// which is useful, and then along a level line of utility, which is wasted.
func (p simplexPanel) paintSplit(t *plot.Theme, s *widget.Simplex) {
	const leastSteps = 8
	free, middling := p.model.Free, middlingBeta(p.model)
	// The useful part is the trajectory, cut off at the β that reaches the measure's utility.
	useful := plot.Sample(0, 1, leastSteps, func(fraction float64) draw.Point {
		return p.optimalAt(s, min(middling*plot.Unbounded(fraction), free.Cheapest.Beta))
	})
	prior, turn, at := useful[0], useful[len(useful)-1], s.At(free.Measure)
	usefulLength, wastedLength := turn.Sub(prior).Len(), at.Sub(turn).Len()
	if usefulLength > 1 {
		s.Line(usefulStroke(t), useful...)
	}
	if usefulLength > t.Pick(20, 14) && !s.Crowded {
		s.Label(widget.Note(t, "useful", draw.Pt(0, 2), plot.Along(useful, 0.65, 0.85)...))
	}
	if wastedLength > 1 {
		s.Line(wastedStroke(t), turn, at)
	}
	if wastedLength > t.Pick(30, 20) {
		upOrLeft := draw.Pt(-math.Abs(at.Y-turn.Y), -math.Abs(at.X-turn.X)).Unit()
		s.Label(widget.Note(t, "wasted", upOrLeft, plot.Along([]draw.Point{turn, at}, 0.5, 0.3, 0.7)...))
	}
}
