package theory

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/widget"
)

// stepPanel is a simplex that shows one step on the way to the optimum, such as
// the level lines of utility alone.
type stepPanel struct {
	figure
	paint paintStep
}

// paintStep paints a simplex in r with the marks of one step, and returns it.
// The panel then adds the prior and the labels.
type paintStep func(p figure, f *panel.Frame, r draw.Rect) *widget.Simplex

// stepNames are the names of the panels that addStep has added.
var stepNames []string

// addStep adds a step to the view's panels.
func addStep(name string, paint paintStep, headings ...string) {
	stepNames = append(stepNames, name)
	panels[name] = func(v *View, f *panel.Frame) panel.Panel {
		if !fitsSimplex(v.model) {
			const notice = "This panel draws a simplex, so it needs two to four outcomes."
			return layout.Headed(paragraph(f, notice), headings...)
		}
		return layout.Headed(stepPanel{newFigure(v, name+"-"), paint}, headings...)
	}
}

func (p stepPanel) Paint(f *panel.Frame, r draw.Rect) {
	s := p.paint(p.figure, f, r)
	s.Label(p.paintPrior(s))
	s.Finish(p.form)
}
