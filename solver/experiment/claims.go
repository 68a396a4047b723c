package experiment

import (
	"cmp"
	"slices"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/world"
)

// The paper finds its claim on information clearest for p in this range.
const (
	RareLow  = 0.01
	RareHigh = 0.05
)

// Claim is one of the paper's findings, judged by the runs so far: that the agent
// Better collects more, or needs less information, than the agent Worse.
type Claim struct {
	Quantity      Quantity
	Better, Worse int // indices of agents

	// The comparison is of the average over Worlds, which are indices. Its
	// estimate is positive where the runs favour the claim.
	Comparison
	Worlds   []int
	OnlyRare bool         // Worlds are those whose p is from RareLow to RareHigh
	Each     []Comparison // in each of Worlds alone
}

// PaperRanking returns the indices of randml, noisy and max, which is how the paper
// ranks them. It returns nil unless all three, without parameters, are among the agents.
func PaperRanking(agents []agent.Config) []int {
	var ranking []int
	for _, name := range [...]string{"randml", "noisy", "max"} {
		index := slices.IndexFunc(agents, func(a agent.Config) bool { return a.String() == name })
		if index < 0 {
			return nil
		}
		ranking = append(ranking, index)
	}
	return ranking
}

// Claims judges what the paper says of a quantity. It returns nil if the agents
// have no [PaperRanking].
//
// The paper ranks the agents by reward in Figure 2.2. It states no ranking for
// the percentages of Figure 2.3, so the same one is tested there. For Figure 2.4
// it says that the agent which collects most tends to need least information,
// above all where prizes are rare. That is tested in the worlds whose largest
// rate is from RareLow to RareHigh, or in all if there is none.
func (j *Job) Claims(q Quantity) []Claim {
	ranking := PaperRanking(j.config.Agents)
	if ranking == nil {
		return nil
	}
	all := make([]int, len(j.config.Worlds))
	for i := range all {
		all[i] = i
	}
	if q == Info {
		return j.infoClaims(ranking, all)
	}
	return []Claim{
		j.judge(Claim{Quantity: q, Better: ranking[0], Worse: ranking[1], Worlds: all}),
		j.judge(Claim{Quantity: q, Better: ranking[1], Worse: ranking[2], Worlds: all}),
	}
}

// infoClaims holds the best collector among some agents against each of the others.
func (j *Job) infoClaims(agents, worlds []int) []Claim {
	rare := slices.DeleteFunc(slices.Clone(worlds), j.isNotRare)
	if len(rare) > 0 {
		worlds = rare
	}
	share := func(agent int) (sum float64) {
		for _, w := range worlds {
			sum += j.Result(w, agent).Percent.Mean
		}
		return sum
	}
	best := slices.MaxFunc(agents, func(a, b int) int { return cmp.Compare(share(a), share(b)) })
	var claims []Claim
	for _, other := range agents {
		if other != best {
			c := Claim{Quantity: Info, Better: best, Worse: other, Worlds: worlds, OnlyRare: len(rare) > 0}
			claims = append(claims, j.judge(c))
		}
	}
	return claims
}

func (j *Job) isNotRare(index int) bool {
	row, _ := j.config.Worlds[index].(world.Config) // another kind of world has no rates
	var p float64
	for _, cell := range row.Cells {
		p = max(p, cell.Rate)
	}
	return p < RareLow || p > RareHigh
}

// judge fills in the comparisons of a claim.
func (j *Job) judge(c Claim) Claim {
	more, less := c.Better, c.Worse
	if c.Quantity == Info {
		more, less = less, more
	}
	pairs := make([]Pair, len(c.Worlds))
	for i, w := range c.Worlds {
		pairs[i] = Pair{More: j.Result(w, more), Less: j.Result(w, less)}
		c.Each = append(c.Each, Compare(c.Quantity, pairs[i]))
	}
	c.Comparison = Compare(c.Quantity, pairs...)
	return c
}
