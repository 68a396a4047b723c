package bandit

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/scene/internal/plot"
	"github.com/infotrail/infotrail/scene/internal/prose"
	"github.com/infotrail/infotrail/scene/internal/simplex"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/report"
	"github.com/infotrail/infotrail/scene/spec"
)

// infoName returns what I is called. Luck alone can put a single run anywhere, so only
// an average's I is knowledge.
func (v *View) infoName() string {
	if v.model.Average.Averaged() == 1 {
		return "information"
	}
	return "knowledge"
}

// isTied reports whether no machine pays more than another.
func (v *View) isTied() bool {
	worst, best := v.model.Average.Family.Range()
	return worst == best
}

// question returns the wordings of the leading panel's heading.
func (v *View) question() []string {
	switch {
	case len(v.model.Average.Arms) == 1:
		return []string{"With one machine there is nothing to learn", "Nothing to learn"}
	case v.isTied():
		return []string{"All pay the same, so there is nothing to learn", "Nothing to learn"}
	case len(v.names) == 1:
		return []string{"Does it find the best machine?", "Does it find the best?"}
	}
	return []string{"Who finds the best machine?", "Who finds the best?"}
}

// machinesHeadings returns the wordings of the heading over the run that is followed.
func (v *View) machinesHeadings() []string {
	if v.model.MidGame {
		game := v.model.Simulation
		left := "Pulls left: " + plot.Count(game.Cycles-len(game.Moves))
		return []string{"Which machine pays best? Try them. " + left, "Which pays best? " + left, left}
	}
	run := "One run"
	if runs, number := v.model.Average.Planned(), spec.Run.Of(v.spec); runs > 1 && number <= runs {
		run = "Run " + plot.Count(number) + " of " + plot.Count(runs)
	}
	return []string{run + ": nobody is told what the machines pay", run + " at the machines", run}
}

// pullsLabel says in a legend what an agent's marker stands for.
func (v *View) pullsLabel(t *plot.Theme) string {
	if runs := v.model.Average.Averaged(); runs > 1 {
		return t.Wording("its pulls so far, in all ", "pulls in ") + plot.Count(runs) + " runs"
	}
	return "its pulls so far"
}

// fewRunsNote says how much of the knowledge shown may be luck, if that could be seen.
func (v *View) fewRunsNote(t *plot.Theme) string {
	const noticeable = 0.02 // nats
	has := spec.Panels.Of(v.spec).Has
	switch runs := v.model.Average.Averaged(); {
	case v.model.Bias() < noticeable || !has("simplex") && !has("plane"):
		return ""
	case runs == 1:
		return "Luck alone can put one run anywhere. Only the average of many shows knowledge."
	default:
		return fmt.Sprintf("With only %d runs, up to about %s of knowledge may be luck.",
			runs, t.Info(spec.Round(v.model.Bias(), 1)))
	}
}

// Caption tells a newcomer what they are seeing.
func (v *View) Caption() string {
	const setting = "Each agent pulls one machine at a time, and is not told what they pay."
	has, arms := spec.Panels.Of(v.spec).Has, len(v.model.Average.Arms)
	_, hasOptimist := v.model.Optimist()
	switch {
	case v.model.MidGame:
		return "Your turn: pull a machine. Some pay more than others, and like every agent you " +
			"can find out which only by trying them."
	case v.MoveNames() != nil:
		return v.gameResult()
	case v.isTied():
		return prose.Sentences(setting, "Here no choice is better than another.")
	case hasOptimist && has("optimist") && !has("simplex"):
		return "The Optimist asks of each machine: what is the most that it could pay, within " +
			"information I of my record? It pulls the highest. Each pull shrinks that machine's I."
	case has("simplex") && arms > simplex.MaxCorners:
		return prose.Sentences(setting, "Its bars start level. The more it learns, the more they "+
			"lean towards the best machine, on the right.")
	case has("simplex"):
		text := prose.Sentences(setting, "The more it learns, the further it gets towards the best.")
		if v.shows.curve {
			text += " The thick path is the ideal way."
		}
		return text
	}
	return prose.Sentences(setting, "Its regret is what it has lost by not always pulling the best.")
}

// gameResult says how the user did in a finished game, against the other agents.
func (v *View) gameResult() string {
	player, _ := v.model.Player()
	return view.GameResult(v.names, v.model.Trace, player)
}

// Describe says where the agents stand after a cycle.
func (v *View) Describe(cycle int) (string, report.Table) {
	m, t := v.model, view.Units(v.spec)
	text := []string{"Cycle " + plot.Count(cycle) + " of " + plot.Count(m.Simulation.Cycles) + "."}
	if m.MidGame {
		return v.describeGame(text[0], cycle)
	}
	if v.MoveNames() != nil {
		text = append(text, v.gameResult())
	}
	pays := xslices.Map(m.Bandit().Means(), v.pay.amount)
	text = append(text, "On average the machines pay "+prose.List(pays)+", in a hidden order.")
	positions := m.PositionsAt(cycle)
	if runs := m.Average.Averaged(); runs > 1 {
		text = append(text, fmt.Sprintf("These are the averages of %s runs, after %s cycles.",
			plot.Count(runs), plot.Count(positions[0].Cycle)))
	}
	var rows [][]any
	for agent, p := range positions {
		share, regret := m.BestShare(p.Measure), m.Regret(&p.Record)
		text = append(text, fmt.Sprintf("%s: %s of pulls on the best, %s of %s, and a regret of %s.",
			v.names[agent], plot.Percent(share), t.Info(p.Info), v.infoName(), plot.Number(regret, 3)))
		rows = append(rows, []any{v.names[agent], p.Info * t.PerNat, p.Mean, p.Bound.Mean, regret, share})
	}
	head := []string{
		"Agent", "I, its " + v.infoName() + " (" + t.InfoUnit + ")", "Reward a pull U", "Bound U(I)",
		"Regret", "Share of best pulls",
	}
	text = append(text, v.fewRunsNote(t))
	return prose.Sentences(text...), report.Table{Head: head, Rows: slices.Values(rows)}
}

// describeGame says what the player has seen, and nothing that they could not know.
func (v *View) describeGame(when string, cycle int) (string, report.Table) {
	cursor := v.model.NewCursor()
	cursor.MoveTo(cycle, 1)
	player, _ := v.model.Player()
	now := cursor.Runs[player].Shown()
	text := []string{when, "You have collected " + plot.Total(now.Reward) + "."}
	if cycle > 0 {
		text = append(text, fmt.Sprintf("Machine %d just paid %s.", now.Place+1, plot.Total(now.Gain)))
	}
	var rows [][]any
	for place, seen := range now.Places {
		rows = append(rows, []any{place + 1, seen.Pulls, seen.Reward})
	}
	head := []string{"Machine", "Your pulls", "They paid"}
	return prose.Sentences(text...), report.Table{Head: head, Rows: slices.Values(rows)}
}
