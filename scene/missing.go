package scene

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// MissingDataError says that a scene shows an imported file, which is not here.
type MissingDataError struct{ Name string }

func (e *MissingDataError) Error() string {
	return "this scene shows the imported file “" + e.Name + "”, which a link or a picture cannot hold"
}

// Missing returns a [*MissingDataError] while the scene waits for its file.
func (s *Scene) Missing() error {
	if v, waits := s.view.(missingView); waits {
		return &MissingDataError{v.name}
	}
	return nil
}

// missingView stands in for a view whose file is still to be imported. Without
// it, the link's title and names would appear over a simulation.
type missingView struct{ name string }

func (v missingView) Arrange(*panel.Frame) layout.Arrangement {
	return layout.Arrangement{Slots: []layout.Slot{{Name: "missing", Panel: v}}}
}

func (missingView) Limits(*panel.Frame, float64) panel.Limits { return panel.Limits{} }

func (v missingView) Paint(f *panel.Frame, r draw.Rect) {
	t, centre := f.Theme, r.Centre()
	f.Back.Box(draw.Style{Fill: t.Wash}, r, 10)
	heading := draw.TextStyle{Font: t.Heading, Color: t.Ink, Align: draw.Centre}
	above := centre.Sub(draw.Pt(0, 3*t.Heading.Size)) // the page asks for the file beneath it
	f.Back.Text(heading, above, t.Heading.Fit("Waiting for "+v.name, r.W-20))
}

func (v missingView) Caption() string {
	return "This picture was made from an imported file, " + v.name + ". Import that file to see it."
}

func (missingView) Bar() []*spec.Field { return nil }

// Uses offers no key of the view, since none changes this picture.
func (missingView) Uses(key *spec.Field) bool {
	return key == spec.Preset.Field || key == spec.Theme.Field
}

func (v missingView) Describe(cycle int) (string, report.Table) {
	return v.Caption(), v.Data(cycle)
}

func (missingView) Data(int) report.Table { return report.Table{Rows: slices.Values([][]any{})} }
