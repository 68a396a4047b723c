package study

import (
	"slices"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/experiment"
	"github.com/infotrail/infotrail/solver/world"
)

// Judging says in which studies the paper's claims are judged.
type Judging int

// The ways of judging.
const (
	AtPaperSettings Judging = iota // in those that repeat the paper's figures
	AtAnySettings                  // in all that have the paper's agents
	Never
)

// LeastRuns is the fewest runs whose verdict can be trusted. Rewards are far from
// normal, so with fewer Student's interval is unreliable.
const LeastRuns = 10

// RandomWalk is the baseline, which learns nothing.
var RandomWalk, _ = agent.Parse("uniform")

// PaperPatterns are the rows of cells that the paper studies.
var PaperPatterns = []string{"p,0,p,0,p", "p,0,0,0,p"}

// Setting is the length of the runs and the rates p behind one of the paper's figures.
type Setting struct {
	Cycles int
	Rates  []float64
}

var paperRates = []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1}

// PaperSettings holds the setting of each quantity's figure.
var PaperSettings = [...]Setting{
	experiment.Reward:  {Cycles: 3000, Rates: []float64{0.1}},
	experiment.Percent: {Cycles: 1000, Rates: paperRates},
	experiment.Info:    {Cycles: 1000, Rates: paperRates},
}

// Obstacle is what keeps a study from judging the paper's claims on a quantity.
type Obstacle int

// The obstacles.
const (
	NoObstacle    Obstacle = iota
	NotAsked               // the plan judges nothing
	OtherCells             // the pattern is not among PaperPatterns
	OtherRules             // the world changes, or the agents forget
	MissingAgents          // not all of the paper's three take part
	OtherSetting           // the cycles or the rates are not those of PaperSettings
	TooFewRuns             // there will be fewer than LeastRuns
)

// Obstacle returns the first obstacle to a study's claims on a quantity. The two
// rules that the paper leaves open may be read either way.
func (p *Plan) Obstacle(s Study, q experiment.Quantity) Obstacle {
	isStrict := p.Judging == AtPaperSettings
	rules, _ := s.Worlds[0].(world.Config) // a bandit is never judged
	paper := PaperSettings[q]
	hasPaperRates := slices.Equal(slices.Sorted(slices.Values(s.Rates)), paper.Rates)
	switch {
	case p.Judging == Never:
		return NotAsked
	case isStrict && !slices.Contains(PaperPatterns, s.Notation):
		return OtherCells
	case isStrict && (rules.Avoid > 0 || rules.Flip > 0 || p.Common.Forget > 0):
		return OtherRules
	case experiment.PaperRanking(p.Common.Agents) == nil:
		return MissingAgents
	case isStrict && (p.Common.Cycles != paper.Cycles || !hasPaperRates):
		return OtherSetting
	case isStrict && p.Common.Runs < LeastRuns:
		return TooFewRuns
	}
	return NoObstacle
}

// needsWalk reports whether a study runs a random walk with which to compare its learners.
// Figure 2.2, which is at one p, ranks them by reward and has no baseline of its own.
// What is claimed makes no difference, so showing another panel starts no work.
func (p *Plan) needsWalk(s Study) bool {
	return len(s.Worlds) == 1 && p.Obstacle(s, experiment.Reward) == NoObstacle
}

// Judges reports whether any study judges the claims on any of some quantities.
func (p *Plan) Judges(quantities ...experiment.Quantity) bool {
	return slices.ContainsFunc(p.Studies, func(s Study) bool { return p.judged(s, quantities) != nil })
}

// judged returns those of some quantities that are claimed, and meet no obstacle in a study.
func (p *Plan) judged(s Study, quantities []experiment.Quantity) []experiment.Quantity {
	return xslices.Filter(quantities, func(q experiment.Quantity) bool {
		return slices.Contains(p.Claimed, q) && p.Obstacle(s, q) == NoObstacle
	})
}

// Findings is what a study's runs so far make of the paper's claims.
type Findings struct {
	Claims []experiment.Claim
	Walk   []WalkMargin // over each of the paper's learners; only beside claims on reward
}

// WalkMargin is how much more a random walk collects than a learner.
type WalkMargin struct {
	Learner int // the index of an agent
	experiment.Comparison
}

// Findings judges a study's claims on those of some quantities that meet no obstacle.
func (p *Plan) Findings(s Study, quantities ...experiment.Quantity) Findings {
	var found Findings
	for _, q := range p.judged(s, quantities) {
		found.Claims = append(found.Claims, s.job.Claims(q)...)
		if q == experiment.Reward && s.walk != nil {
			found.Walk = p.walkMargins(s)
		}
	}
	return found
}

func (p *Plan) walkMargins(s Study) []WalkMargin {
	return xslices.Map(experiment.PaperRanking(p.Common.Agents), func(learner int) WalkMargin {
		pair := experiment.Pair{More: s.walk.Result(0, 0), Less: s.job.Result(0, learner)}
		return WalkMargin{learner, experiment.Compare(experiment.Reward, pair)}
	})
}
