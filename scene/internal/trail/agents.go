// Package trail shows agents as they move across a panel: the trail of the run that
// is followed, a marker and a name at its head, and a cloud of dots for other runs.
package trail

import (
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/solver/trace"
)

// Agents is the agents of one picture, which all its panels share.
type Agents struct {
	Names    []string
	Outcomes []string         // the names of the outcomes that their records count
	Samples  [][]trace.Sample // each agent's trail, over the whole run
	Cloud    Cloud            // nil if there is only one run

	// Positions has where each agent is in the frame being drawn.
	Positions []model.Position

	Shown      bool // the layer of trails and markers
	Shortfall  bool // the layer of shortfalls
	SmallPiles bool // only dots that all but coincide count as a pile
	Tangled    bool // the trails cross often, so they are drawn thin
	Smooth     bool // they show each record's drift, without the jitter of single rewards

	resting resting
}

// Animate starts each frame with move, which must bring Positions a fraction of the
// way into a cycle. Call it before any panel is painted.
func (a *Agents) Animate(f *panel.Frame, move func(cycle int, fraction float64)) {
	f.OnDraw(func(f *panel.Frame) {
		move(f.Cycle, Step.At(f.Phase))
		a.resting.startFrame(f)
	})
}

// AreMany reports whether the agents are too many for each to be named wherever it goes.
func (a *Agents) AreMany() bool { return len(a.Names) > 4 }

// Place returns where a panel draws a record.
type Place func(*model.Record) draw.Point

// AnyAgent is the colour of a legend's key to what every agent has in its own colour.
func AnyAgent(t *plot.Theme) draw.Color { return t.Muted.Mix(t.Paper, 0.2) }

// Stroke returns the stroke of an agent's line on a chart against time.
func (a *Agents) Stroke(t *plot.Theme, agent int) draw.Stroke {
	if a.Tangled {
		return t.Line(t.Colors[agent].Mix(t.Paper, 0.18), 1.1)
	}
	return t.Line(t.Colors[agent].Mix(t.Paper, 0.12), 1.5)
}

// paleStroke returns the stroke of the old part of a trail.
func (a *Agents) paleStroke(t *plot.Theme, agent int) draw.Stroke {
	if a.Tangled {
		return t.Line(t.Colors[agent].Mix(t.Paper, 0.58), 1)
	}
	return t.Line(t.Colors[agent].Mix(t.Paper, 0.45), 1.2)
}

// Link returns the fine line that joins an agent to the optimum with its information.
func Link(t *plot.Theme, c draw.Color) draw.Stroke { return t.Dashes(c, 0.9, 6, 4) }

// Key returns the legend's key to a trail and its marker.
func (a *Agents) Key(t *plot.Theme, text string) plot.Key {
	mark := plot.Mark{Style: draw.Style{Fill: AnyAgent(t)}, Radius: 4}
	return plot.Key{Text: text, Stroke: t.Line(AnyAgent(t), 1.5), Mark: mark, Hidden: !a.Shown}
}

// DotKey returns the legend's key to the dots of a cloud.
func DotKey(t *plot.Theme, text string, isShown bool) plot.Key {
	dot := plot.Mark{Style: draw.Style{Fill: AnyAgent(t).Fade(0.7)}, Radius: 2.4}
	return plot.Key{Text: text, Mark: dot, Hidden: !isShown}
}
