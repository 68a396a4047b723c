package theory

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/hand"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
)

// Layout arranges the panels and paints them. The simplex leads, with the
// split beneath it: beside the other panels in a wide picture, above them in a
// tall one.
func (v *View) Layout(f *panel.Frame) {
	v.Desk = hand.Desk{}
	t, rest, names := f.Theme, f.Area, slices.Clone(spec.Panels.Of(v.spec))
	gap := t.Pick(22, 9)
	if names[0] == "simplex" {
		lead, split := rest, slices.Contains(names, "split")
		names = slices.DeleteFunc(names, func(name string) bool { return name == "simplex" || name == "split" })
		if rows := float64((len(names) + 1) / 2); rows > 0 && rest.W < 1.05*rest.H {
			parts := plot.Rows(rest, gap, 2.15, rows)
			lead, rest = parts[0], parts[1]
		} else if rows > 0 {
			parts := plot.Columns(rest, 1.4*gap, 1, 0.3+0.46*min(rows, 3))
			lead, rest = parts[0], parts[1]
		}
		if split {
			lead = v.splitFoot(f, lead, gap/3)
		}
		v.panel(f, "simplex", lead)
	} else if names[0] == "split" && len(names) > 1 {
		names, rest = names[1:], v.splitFoot(f, rest, gap)
	}
	for i, r := range plot.Tiles(rest, gap, len(names), 1.15) {
		v.panel(f, names[i], r)
	}
}

// splitFoot paints the split along the foot of r, and returns the room above.
func (v *View) splitFoot(f *panel.Frame, r draw.Rect, gap float64) draw.Rect {
	height := min(splitHeight(f.Theme), r.H/3)
	v.layOutSplit(f, r.Inset(0, r.H-height, 0, 0))
	return r.Inset(0, 0, 0, height+gap)
}

func (v *View) panel(f *panel.Frame, name string, r draw.Rect) {
	switch name {
	case "tracks":
		v.layOutTracks(f, r)
	case "split":
		v.layOutSplit(f, r)
	case "mean":
		v.meanChart(f, r)
	case "info":
		v.infoChart(f, r)
	case "psi":
		v.psiChart(f, r)
	case "phi":
		v.phiChart(f, r)
	case "simplex":
		switch {
		case v.discrete == nil:
			v.layOutDensity(f, r)
		case len(v.optimum) > simplex.MaxCorners:
			v.layOutBars(f, r)
		default:
			v.layOutBoard(f, r)
		}
	default:
		v.layOutPlate(f, r, name)
	}
}
