package widget

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
)

// Simplex is a simplex whose prior, free measure and utilities take input.
// Paint marks on it as on any canvas, and then call Finish.
type Simplex struct {
	simplex.Diagram
	Crowded bool // there is room only for few and short labels

	frame *panel.Frame
}

// NewSimplex paints a figure in r. The measure under the pointer shows its numbers.
func NewSimplex(f *panel.Frame, r draw.Rect, figure simplex.Figure) *Simplex {
	const roomyWidth, roomyHeight, roomySegment = 320, 230, 450
	s := &Simplex{Crowded: r.W < roomyWidth || r.H < roomyHeight, frame: f}
	figure.Terse = figure.Terse || s.Crowded
	if len(figure.Names) == 2 { // a segment needs no height
		s.Crowded = s.Crowded && r.W < roomySegment
	}
	s.Layout(f, r, figure)
	f.OnHover(s.Area, s.Probe)
	return s
}

// Point paints a mark at a measure, and returns its label.
func (s *Simplex) Point(
	mark plot.Mark, measure []float64, name string, toward draw.Point,
) plot.Label {
	at := s.MarkMeasure(&s.frame.Back, mark, measure)
	return HandleLabel(s.frame, s.Labels, at, name, toward)
}

// Prior paints the prior, with a handle if it is movable, and returns its label.
func (s *Simplex) Prior(movable bool) plot.Label {
	t, prior := s.frame.Theme, s.Family.Prior()
	if movable {
		s.addHandle("prior", "prior ν", prior, t.Ink, SetPrior)
	}
	return s.Point(t.Dot(), prior, "prior ν", draw.Pt(-0.5, 0.85))
}

// Free paints the free measure with its handle, and returns its label.
func (s *Simplex) Free(measure []float64) plot.Label {
	t, name := s.frame.Theme, "any measure μ"
	if s.Crowded {
		name = "μ"
	}
	s.addHandle("measure", "free measure μ", measure, FreeColor(t), SetFree(s.Family.Prior()))
	return s.Point(FreeMark(t), measure, name, draw.Pt(-0.7, -0.7))
}

// addHandle lets a measure be dragged, unless there is only one outcome.
func (s *Simplex) addHandle(id, label string, measure []float64, c draw.Color, set SetMeasure) {
	if len(measure) > 1 {
		DragHandle(s.frame, s.At(measure), c, panel.Handle{
			ID: s.ID + id, Label: label, Value: Shares(measure),
			Drag: func(to draw.Point) []spec.Change { return set(s.Slide(measure, to)) },
		})
	}
}

// Finish lets each corner's name open a form, and paints the labels.
func (s *Simplex) Finish(form func(outcome int) *panel.Form) {
	for i, box := range s.NameBoxes[:len(s.Names)] {
		if box.W == 0 {
			continue
		}
		target := s.nameTarget(box)
		Underline(s.frame, box)
		s.Labels.Block(target)
		s.frame.Add(panel.Handle{
			ID: s.ID + "utility-" + plot.Count(i+1), Label: "utility of " + s.Names[i],
			Value: spec.Format(s.Family.Utility()[i]), Rect: target, Edit: form(i),
		})
	}
	s.PlaceLabels()
	s.Annotate()
	s.Labels.Draw(&s.frame.Back)
}

// nameTarget returns a box round a corner's name that is large enough for a finger.
// It reaches down from the name, away from any heading or ticks, unless the figure
// ends there and its legend follows.
func (s *Simplex) nameTarget(name draw.Rect) draw.Rect {
	const margin = 2 // between a figure and its legend
	top := name.Y
	if name.Y < s.Area.Bottom() {
		top = min(top, s.Area.Bottom()+margin-panel.MinTarget)
	}
	width := max(name.W, panel.MinTarget)
	return draw.Rect{X: name.Centre().X - width/2, Y: top, W: width, H: panel.MinTarget}
}
