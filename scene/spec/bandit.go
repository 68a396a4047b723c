package spec

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/solver/bandit"
)

// The keys that describe a bandit.
var (
	Arms = define(Field{
		Name: "arms", Label: "Arms", Group: "World", Type: ListType, Secret: true, defining: true,
		Allowed: fmt.Sprintf("1 to %d chances from 0 to 1, separated by commas, or each arm's "+
			"weights on the levels, with a semicolon after each arm", bandit.MaxArms),
		Help: "What each machine pays: its chance of the upper of two levels, as in 0.2,0.6,0.8, " +
			"or its weight on every level, as in 1,8,1;6,0,4.",
	}, readArms)
	Levels = define(Field{
		Name: "levels", Label: "Levels", Group: "World", Type: ListType, Default: "0,1",
		defining: true,
		Allowed: fmt.Sprintf("2 to %d different numbers, separated by commas, each 0 or from "+
			"1e-8 to 1e8 in size", bandit.MaxLevels),
		Help: "The rewards that a pull can bring.",
	}, readLevels)
	Pulls = define(Field{
		Name: "pulls", Label: "Your pulls", Type: ListType, tied: true, fallback: "pulls=",
		Allowed: "machines' numbers, counting from 1 on the left, separated by commas",
		Help:    "The machines that the agent you pulls, in turn.",
	}, readPulls)
)

var banditView = View{
	Name: "bandit", Label: "Bandit",
	Defaults: "arms=0.2,0.6,0.8&agents=max,randml,egreedy,optimist&cycles=1000&runs=600",
	Keys: []*Field{
		Agents.Field, Names.Field, Memory.Field, Forget.Field, Arms.Field, Levels.Field,
		Seed.Field, Cycles.Field, Runs.Field, Run.Field,
		Axes.Field, Triangle.Field, Turn.Field, Pulls.Field, Speed.Field, At.Field, Play.Field,
	},
	Panels: []Option{
		{Value: "world", Label: "Machines"},
		{Value: "simplex", Label: "Simplex"},
		{Value: "plane", Label: "Knowledge"},
		{Value: "regret", Label: "Regret"},
		{Value: "best", Label: "Best pulls", Extra: true},
		{Value: "optimist", Label: "Inside the Optimist", Extra: true},
	},
	Layers: []Option{
		{Value: "curve", Label: "Optimal trajectory and bound"},
		{Value: "contours", Label: "Knowledge contours"},
		{Value: "trails", Label: "Trails"},
		{Value: "dots", Label: "A dot for each run"},
	},
}

// ArmsValue is the value of the arms key. It has either chances or weights.
type ArmsValue struct {
	Chances []float64   // of the upper of two levels, by arm
	Weights [][]float64 // by arm, and by level in the order of the levels key
}

// Len returns the number of arms.
func (a ArmsValue) Len() int { return len(a.Chances) + len(a.Weights) }

// Arm writes one arm, counted from 0, as the key has it.
func (a ArmsValue) Arm(arm int) string {
	if a.Weights == nil {
		return Format(a.Chances[arm])
	}
	return Format(a.Weights[arm]...)
}

// String writes the arms as the key takes them.
func (a ArmsValue) String() string {
	if len(a.Weights) == 1 { // without its semicolon it would be a list of chances
		return a.Arm(0) + ";"
	}
	return Format(a.Chances...) + FormatRows(a.Weights)
}

func readArms(text string) (ArmsValue, string, error) {
	arms, err := splitArms(text)
	if err != nil {
		return arms, "", err
	}
	if arms.Len() == 0 || arms.Len() > bandit.MaxArms {
		return arms, "", fmt.Errorf("%d arms are not allowed", arms.Len())
	}
	if err := arms.check(); err != nil {
		return arms, "", completeError{err}
	}
	return arms, arms.String(), nil
}

// splitArms reads the numbers. A row or a column of them is chances, and a table is weights.
func splitArms(text string) (arms ArmsValue, err error) {
	separator := ";"
	if strings.Contains(text, "\n") {
		separator = "\n"
	}
	isColumn := true
	for line := range strings.SplitSeq(text, separator) {
		weights, err := Numbers(line)
		if err != nil && strings.Contains(text, separator) {
			err = fmt.Errorf("in arm %d, %w", arms.Len()+1, err)
		}
		if err != nil {
			return arms, err
		}
		if len(weights) > 0 {
			arms.Weights = append(arms.Weights, weights)
			isColumn = isColumn && len(weights) == 1
		}
	}
	if isColumn || !strings.Contains(text, separator) {
		return ArmsValue{Chances: slices.Concat(arms.Weights...)}, nil
	}
	return arms, nil
}

// check returns an error that names the first bad arm.
func (a ArmsValue) check() error {
	for arm, chance := range a.Chances {
		if chance < 0 || chance > 1 {
			return fmt.Errorf("arm %d has the chance %s; a chance is from 0 to 1, or a percentage "+
				"with its %% sign", arm+1, Format(chance))
		}
	}
	looksLikeDecimals := len(a.Weights) > 1 // as in 0,2;0,6;0,8
	for arm, weights := range a.Weights {
		switch {
		case len(weights) != len(a.Weights[0]):
			return fmt.Errorf("arm %d has %d weights, but arm 1 has %d",
				arm+1, len(weights), len(a.Weights[0]))
		case !within(weights, 0, Largest):
			return fmt.Errorf("arm %d has a weight that is not from 0 to 1e15", arm+1)
		case slices.Max(weights) == 0:
			return fmt.Errorf("arm %d has weights that are all 0; one must be positive", arm+1)
		}
		isDecimal := len(weights) == 2 && weights[0] == 0 && weights[1] == math.Trunc(weights[1])
		looksLikeDecimals = looksLikeDecimals && isDecimal
	}
	if looksLikeDecimals {
		return errors.New("these could be chances with decimal commas, or weights by which every " +
			"arm always pays; write chances with points, as in 0.2,0.6,0.8")
	}
	return nil
}

func readLevels(text string) ([]float64, string, error) {
	levels, err := Numbers(text)
	if err != nil {
		return nil, "", err
	}
	for i, level := range levels {
		if slices.Contains(levels[:i], level) {
			return nil, "", fmt.Errorf("%s is there twice", Format(level))
		}
		levels[i] += 0 // turns −0 into 0
	}
	fits := len(levels) >= 2 && len(levels) <= bandit.MaxLevels
	return levels, Format(levels...), allowIf(fits && !slices.ContainsFunc(levels, isOutsizePrize))
}

// readPulls returns the machines as actions, which count from 0.
func readPulls(text string) ([]int, string, error) {
	numbers, err := Numbers(text)
	actions := make([]int, len(numbers))
	for i, number := range numbers {
		if number != math.Trunc(number) || number < 1 || number > bandit.MaxArms {
			return nil, "", errNotAllowed
		}
		actions[i] = int(number) - 1
	}
	return actions, Format(numbers...), err
}

// BanditConfig returns the bandit of s, or an error if its arms and levels do not agree.
func (s Spec) BanditConfig() (bandit.Config, error) {
	arms, levels := Arms.Of(s), Levels.Of(s)
	c := bandit.Coins(arms.Chances...)
	c.Levels = slices.Sorted(slices.Values(levels))
	if arms.Chances != nil && len(levels) != 2 {
		return c, Arms.Refuse(fmt.Sprintf("chances suit two levels, but there are %d; give each "+
			"arm's %[1]d weights, with a semicolon after each arm", len(levels)))
	}
	for arm, given := range arms.Weights {
		if len(given) != len(levels) {
			return c, Arms.Refuse(fmt.Sprintf("arm %d has %d weights, but the key levels has %d: %s",
				arm+1, len(given), len(levels), Levels.Text(s)))
		}
		weights := make([]float64, len(levels))
		for i, level := range levels {
			weights[slices.Index(c.Levels, level)] = given[i]
		}
		c.Arms = append(c.Arms, weights)
	}
	return c, nil
}
