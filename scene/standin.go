package scene

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// standIn takes the place of a view that cannot be shown, and says why. Any other picture
// would put the link's title and names over numbers that are not its own.
type standIn struct {
	heading, detail string // on the picture; the detail may be empty
	caption         string
	cause           error
	hidden          view.View // the view itself, if it can be made; its settings stay on offer
}

// Unready returns why the scene has no picture or numbers to give, or nil if it has.
func (s *Scene) Unready() error {
	if v, isStandIn := s.view.(standIn); isStandIn {
		return v.cause
	}
	return nil
}

func (v standIn) Arrange(*panel.Frame) layout.Arrangement {
	return layout.Arrangement{Slots: []layout.Slot{{Name: "missing", Panel: v}}}
}

func (standIn) Limits(*panel.Frame, float64) panel.Limits { return panel.Limits{} }

func (v standIn) Paint(f *panel.Frame, r draw.Rect) {
	const margin, widest, lineHeight = 10, 560, 1.45
	t := f.Theme
	f.Back.Box(draw.Style{Fill: t.Wash}, r, 10)
	heading := draw.TextStyle{Font: t.Heading, Color: t.Ink, Align: draw.Centre}
	at := r.Centre().Sub(draw.Pt(0, 3*t.Heading.Size)) // the page may put a button beneath it
	f.Back.Text(heading, at, t.Heading.Fit(v.heading, r.W-2*margin))

	detail := draw.TextStyle{Font: t.Text, Color: t.Ink, Align: draw.Centre}
	at.Y += t.Heading.Size / 2
	for _, line := range t.Text.Wrap(v.detail, min(r.W-2*margin, widest)) {
		at.Y += lineHeight * t.Text.Size
		if at.Y < r.Y+r.H-margin {
			f.Back.Text(detail, at, line)
		}
	}
}

func (v standIn) Caption() string { return v.caption }

func (v standIn) Bar() []*spec.Field {
	if v.hidden == nil {
		return nil
	}
	return v.hidden.Bar()
}

// Uses offers the keys of the hidden view. Without one, no key of the view changes this picture.
func (v standIn) Uses(key *spec.Field) bool {
	if v.hidden == nil {
		return key == spec.Preset.Field || key == spec.Theme.Field
	}
	selective, ok := v.hidden.(view.Selective)
	return !ok || selective.Uses(key)
}

func (v standIn) Describe(cycle int) (string, report.Table) { return v.caption, v.Data(cycle) }

func (standIn) Data(int) report.Table { return report.Table{Rows: slices.Values([][]any{})} }
