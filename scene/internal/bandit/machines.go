package bandit

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/internal/lanes"
	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/trail"
	"github.com/infotrail/infotrail/scene/internal/widget"
	"github.com/infotrail/infotrail/scene/model/machines"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/bandit"
	"github.com/infotrail/infotrail/solver/trace"
)

func init() { panels["world"] = newMachinesPanel }

// machinesPanel is the run that is followed, with a lane of machines for each agent.
type machinesPanel struct {
	lanes.Agents
	runs   []machines.Run // by agent, in the frame being drawn
	places []bandit.Place // which arm is where
	bandit bandit.Config
	means  []float64 // by arm
	pay    payWords
	keys   []plot.Key

	isSecret bool // the user is playing, and must not see what the machines pay
	player   int  // which agent that is
	arms     spec.ArmsValue
	pull     func(place int) spec.Change
	allArms  *panel.Form
}

func newMachinesPanel(s *source, f *panel.Frame) panel.Panel {
	t, m := f.Theme, s.model
	var trails [][]trace.Sample
	for agent := range s.names {
		trails = append(trails, m.Trace.Trail(agent))
	}
	p := machinesPanel{
		Agents: lanes.Agents{
			Names: s.names, Configs: m.Simulation.Agents, IsHidden: m.IsHidden,
			Total:      func(agent int) float64 { return s.cursor.Runs[agent].Shown().Reward },
			TotalWidth: lanes.TotalWidth(t, trails, m.MidGame),
		},
		runs: s.cursor.Runs, places: m.Places(), means: m.Bandit().Means(), pay: s.pay,
		bandit: m.Bandit(), isSecret: m.MidGame, arms: spec.Arms.Of(s.spec), pull: s.spec.AddMove,
		allArms: widget.Form(s.spec, "Machines", spec.Arms.Field, spec.Levels.Field),
	}
	p.player, _ = m.Player()
	seen := t.Wording("what it has seen", "seen")
	if m.MidGame {
		seen = "what you have seen"
	}
	if s.pay.top < s.pay.most {
		seen += ", up to " + s.pay.rough(s.pay.top)
	}
	p.keys = []plot.Key{
		{Text: seen, Fill: trail.AnyAgent(t)},
		{Text: "95% interval", Stroke: intervalStroke(t)},
	}
	if _, plays := m.Optimist(); plays && !m.MidGame {
		text := t.Wording("the Optimist's hope, U(I)", "hoped for")
		p.keys = append(p.keys, plot.Key{Text: text, Fill: trail.AnyAgent(t).Fade(hopeOpacity)})
	}
	return layout.Headed(p, s.machinesHeadings()...)
}

func (p machinesPanel) Limits(f *panel.Frame, width float64) panel.Limits {
	limits := p.Agents.Limits(f, width)
	if p.isSecret { // the player's cells are buttons
		limits.MinHeight = max(limits.MinHeight, float64(len(p.Names)+1)*panel.MinTarget)
	}
	return limits.Taller(plot.NewLegend(f.Theme, width, p.keys...).H + 2 + p.lawsHeight(f.Theme))
}

// placedMachines is the panel in its place.
type placedMachines struct {
	machinesPanel
	lanes.Grid
	theme *plot.Theme
	cell  cellShape
}

func (p machinesPanel) Paint(f *panel.Frame, r draw.Rect) {
	const aspect = 6 // the most width of a cell, by its height
	aboveLegend := f.Theme.PaintLegend(&f.Back, r, p.keys...)
	grid := p.PaintNames(f, aboveLegend.Inset(0, p.lawsHeight(f.Theme), 0, 0), len(p.places), aspect)
	l := &placedMachines{machinesPanel: p, Grid: grid, theme: f.Theme}
	l.cell = newCellShape(f.Theme, l.Box(0, 0), p.pay)
	l.paintHeader(f)
	if p.showsLaws() {
		l.paintLaws(f)
	}
	l.PaintCells(f, l.drawLane)
	for agent := range p.Names {
		for place := 0; place < len(p.places) && !p.IsHidden(agent); place++ {
			l.paintTrack(&f.Back, agent, place)
		}
	}
	l.addHandles(f)
	l.OnHover(f, l.explain)
}

// paintHeader says what each machine pays or, in a game, gives its number.
func (l *placedMachines) paintHeader(f *panel.Frame) {
	if !l.isSecret {
		l.PaintKey(f, "hidden from them", "hidden")
	}
	for place, machine := range l.places {
		mean := l.means[machine.Arm]
		amount := l.pay.amount(mean)
		if l.isSecret {
			l.Label(f, place, fmt.Sprint("machine ", place+1), fmt.Sprint(place+1))
		} else if fits := l.Label(f, place, l.pay.inFull(mean), "pays "+amount, amount); !fits {
			l.LabelBar(f, place, l.pay.fraction(mean), l.theme.Prize.Rim)
		}
	}
}

// explain shows what each agent has seen of the machine under the pointer.
func (l *placedMachines) explain(f *panel.Frame, place int) {
	rows := l.theme.AgentRows(l.Names, func(agent int) []string {
		seen := l.runs[agent].Shown().Places[place]
		switch {
		case l.IsHidden(agent):
			return nil
		case seen.Pulls == 0:
			return []string{"0", "–", "–"}
		}
		low, high := seen.Interval(l.pay.least, l.pay.most)
		interval := l.pay.rough(low) + " to " + l.pay.rough(high)
		return []string{plot.Count(seen.Pulls), l.pay.rough(seen.Mean()), interval}
	})
	title, hint := fmt.Sprint("Machine ", place+1), "click to pull"
	if !l.isSecret {
		title, hint = title+" "+l.pay.inFull(l.means[l.places[place].Arm]), "click to edit"
	}
	head := [][]string{{"", "pulls", "seen", "95% interval"}}
	f.Tooltip(title, slices.Concat(head, rows, l.lawRows(place), [][]string{{hint}})...)
}
