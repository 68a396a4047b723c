package theory

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/plot"
	"github.com/infotrail/infotrail/scene/simplex"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/theory/hand"
	"github.com/infotrail/infotrail/scene/view"
)

// Layout arranges the panels and paints them. The simplex leads, with the
// split beneath it: beside the other panels in a wide picture, above them in a
// tall one.
func (v *View) Layout(f *view.Frame) {
	v.probes, v.tracks = nil, [3]hand.Track{}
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
		foot := lead
		if split {
			lead = lead.Inset(0, 0, 0, min(splitHeight(t), lead.H/3)+gap/3)
		}
		v.panel(f, "simplex", lead)
		if split {
			v.panel(f, "split", foot.Inset(0, lead.H+gap/3, 0, 0))
		}
	}
	for i, r := range plot.Tiles(rest, gap, len(names), 1.15) {
		v.panel(f, names[i], r)
	}
}

func (v *View) panel(f *view.Frame, name string, r draw.Rect) {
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
