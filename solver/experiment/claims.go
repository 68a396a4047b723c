package experiment

import (
	"fmt"
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/world"
)

// Figure is one of the paper's three charts.
type Figure int

// The figures.
const (
	Rewards     Figure = iota // Figure 2.2: reward against cycles
	Percentages               // Figure 2.3: percentage collected against p
	Information               // Figure 2.4: I(x; y) against p
)

// String returns the figure's name in the paper.
func (f Figure) String() string { return fmt.Sprintf("Figure 2.%d", int(f)+2) }

// The paper finds its claim on information clearest for p in this range.
const rareLow, rareHigh = 0.01, 0.05

// Claim is one of the paper's findings, judged by the runs so far.
type Claim struct {
	Text string // such as "Sampling collects more than Noisy"
	Unit string // of the estimate: "reward", "percentage points" or "nats"
	// Better is the index of the agent that is said to collect more, or to need
	// less information, than the agent Worse.
	Better, Worse int
	// The comparison is of the average over Worlds, which are indices.
	Comparison
	Worlds []int
	Each   []Comparison // in each of Worlds alone
}

// Claims judges what the paper says of a figure. It returns nil unless max,
// noisy and randml, without parameters, are all among the agents.
//
// The paper ranks the agents by reward in Figure 2.2. It states no ranking for
// Figure 2.3, so the same one is tested there. For Figure 2.4 it says that the
// agent which collects most tends to need least information, above all for p
// from 0.01 to 0.05; that is tested in the worlds whose largest rate is in this
// range, or in all if none is. The best collector is the one of those three
// agents with the largest mean percentage there, though another may collect more.
func (j *Job) Claims(f Figure) []Claim {
	var ranked []int // as the paper ranks them
	for _, name := range [...]string{"randml", "noisy", "max"} {
		ranked = append(ranked, slices.IndexFunc(j.config.Agents, func(a agent.Config) bool { return a.String() == name }))
	}
	if slices.Contains(ranked, -1) {
		return nil
	}
	all := make([]int, len(j.config.Worlds))
	for i := range all {
		all[i] = i
	}
	if f == Information {
		return j.informationClaims(ranked, all)
	}
	text, unit := "%s collects more than %s", "reward"
	value := func(r *Result, run int) float64 { return r.rewards[run] }
	if f == Percentages {
		text, unit = "%s collects a larger share than %s", "percentage points"
		value = func(r *Result, run int) float64 { return r.rewards[run] * r.percent }
	}
	if len(all) > 1 {
		text += ", on average over p"
	}
	var claims []Claim
	for i, worse := range ranked[1:] {
		c := Claim{Text: fmt.Sprintf(text, j.label(ranked[i]), j.label(worse)), Unit: unit, Better: ranked[i], Worse: worse, Worlds: all}
		claims = append(claims, j.judge(c, ranked[i], worse, value))
	}
	return claims
}

func (j *Job) informationClaims(agents, all []int) []Claim {
	worlds, where := slices.DeleteFunc(slices.Clone(all), j.notRare), fmt.Sprintf(" for p from %v to %v", rareLow, rareHigh)
	if len(worlds) == 0 {
		worlds, where = all, ""
	}
	share := func(agent int) (sum float64) {
		for _, w := range worlds {
			sum += j.Result(w, agent).Percent.Mean
		}
		return sum
	}
	top := agents[0]
	for _, a := range agents[1:] {
		if share(a) > share(top) {
			top = a
		}
	}
	best := "The best collector"
	if len(j.config.Agents) > len(agents) {
		best += " of the paper's three"
	}
	var claims []Claim
	for _, other := range agents {
		if other != top {
			text := fmt.Sprintf("%s%s, %s, needs less information than %s", best, where, j.label(top), j.label(other))
			c := Claim{Text: text, Unit: "nats", Better: top, Worse: other, Worlds: worlds}
			claims = append(claims, j.judge(c, other, top, func(r *Result, run int) float64 { return r.infos[run] }))
		}
	}
	return claims
}

func (j *Job) notRare(index int) bool {
	var p float64
	for _, cell := range j.config.Worlds[index].(world.Config).Cells {
		p = max(p, cell.Rate)
	}
	return p < rareLow || p > rareHigh
}

func (j *Job) label(agent int) string { return j.config.Agents[agent].Label() }

// judge fills in the comparisons of a claim that one agent's value is above
// another's.
func (j *Job) judge(c Claim, above, below int, value func(r *Result, run int) float64) Claim {
	over := func(worlds []int) Comparison {
		// The last world is the last to get each run.
		return compare(j.Result(worlds[len(worlds)-1], above).Runs, func(run int) (sum float64) {
			for _, w := range worlds {
				sum += value(j.Result(w, above), run) - value(j.Result(w, below), run)
			}
			return sum / float64(len(worlds))
		})
	}
	c.Comparison = over(c.Worlds)
	for i := range c.Worlds {
		c.Each = append(c.Each, over(c.Worlds[i:i+1]))
	}
	return c
}
