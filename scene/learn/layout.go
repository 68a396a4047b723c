package learn

import (
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/spec"
)

// Layout arranges the panels and paints what stands still in them.
func (v *View) Layout(f *panel.Frame) {
	f.Theme.Dress(v.ids)
	v.panels, v.stamp = v.panels[:0], nil
	v.swarm.fields = v.swarm.fields[:0]
	rooms := v.arrange(f, v.layOutNote(f, f.Area))
	for _, name := range [...]string{"world", "plane", "beta", "bounds", "simplex"} {
		if r, shown := rooms[name]; shown {
			v.panels = append(v.panels, v.newPanel(name, f, r))
		}
	}
	v.dry = drying{laidOut: len(f.Back.Ops)}
}

func (v *View) newPanel(name string, f *panel.Frame, r draw.Rect) part {
	switch {
	case name == "world" && v.data != nil:
		p := newRewards(v, f, r)
		return part{p.draw, p.explain}
	case name == "world":
		p := newLanes(v, f, r)
		return part{p.draw, p.explain}
	case name == "plane":
		p := newPlane(v, f, r)
		return part{p.draw, p.explain}
	case name == "beta":
		p := newBetas(v, f, r)
		return part{p.draw, p.explain}
	case name == "bounds":
		p := newBounds(v, f, r)
		return part{p.draw, p.explain}
	case v.cell >= 0:
		p := newChoices(v, f, r)
		return part{p.draw, p.explain}
	case len(v.outcomes.Prior) > simplex.MaxCorners:
		p := newBars(v, f, r)
		return part{p.draw, p.explain}
	}
	p := newBoard(v, f, r)
	return part{p.draw, p.explain}
}

// arrange gives each panel its room. The simplex leads: beside the others in a
// wide picture, between them in a tall one. A long world takes the whole width.
func (v *View) arrange(f *panel.Frame, rest draw.Rect) map[string]draw.Rect {
	t, shown := f.Theme, spec.Panels.Of(v.spec)
	charts := slices.DeleteFunc(slices.Clone(shown), func(name string) bool { return name == "world" || name == "simplex" })
	gap, rooms := t.Pick(18, 8), map[string]draw.Rect{}
	tall := rest.W < 1.05*rest.H || len(shown) == 2 && rest.W < 1.4*rest.H
	takeWorld := func(from draw.Rect, alone bool, share float64) draw.Rect {
		r := from
		if r.H = min(v.worldHeight(t), from.H*share); alone {
			r.H = min(1.25*v.worldHeight(t), from.H)
			r.Y += (from.H - r.H) / 2
		}
		rooms["world"] = r
		return from.Inset(0, r.H+gap, 0, 0)
	}

	hasWorld := shown.Has("world")
	if long := v.data == nil && len(spec.World.Of(v.spec)) > 12; hasWorld && (tall || long || len(shown) == 1) {
		share := 0.42
		if tall && len(shown) > 2 {
			share = 0.21 + 0.01*float64(len(v.agents))
		}
		rest, hasWorld = takeWorld(rest, len(shown) == 1, share), false
	}
	if shown.Has("simplex") {
		switch {
		case len(charts) == 0 && !hasWorld:
			rooms["simplex"] = rest
		case tall:
			parts := plot.Rows(rest, gap, 1.5, 0.4+0.6*float64(len(charts)))
			rooms["simplex"], rest = parts[0], parts[1]
		default:
			others := 0.95
			if len(charts) > 1 {
				others = 1.75
			}
			parts := plot.Columns(rest, gap*1.5, others, 1)
			rest, rooms["simplex"] = parts[0], parts[1]
		}
	}
	switch {
	case hasWorld && len(charts) > 1: // two columns: the world over the first chart, then the rest
		parts := plot.Columns(rest, gap*1.5, 1.15, 1)
		rooms[charts[0]] = takeWorld(parts[0], false, 0.46)
		rest, charts = parts[1], charts[1:]
	case hasWorld && !shown.Has("simplex"):
		parts := plot.Columns(rest, gap*1.5, 1, 1.45)
		takeWorld(parts[0], true, 1)
		rest = parts[1]
	case hasWorld:
		rest = takeWorld(rest, len(charts) == 0, 0.42+0.012*float64(len(v.agents)))
	}
	for i, r := range plot.Tiles(rest, gap, len(charts), 1.4) {
		rooms[charts[i]] = r
	}
	return rooms
}

// worldHeight returns the height that the world panel would like.
func (v *View) worldHeight(t *plot.Theme) float64 {
	if v.data != nil {
		return t.Pick(230, 150)
	}
	return t.Pick(48, 32) + t.Pick(62, 44)*float64(len(v.agents))
}
