package shannon

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Choice is a deterministic rule, with its place on or under the curve.
type Choice struct {
	Action     []int // for each state
	Info, Mean float64
}

// maxSampleWork bounds the cells of the table that are visited, a few times each, in
// looking for good rules. So a large table gets few of them.
const maxSampleWork = 4 << 20

// Deterministic returns up to limit different deterministic rules, and whether
// those are all that there are. States without prior mass always get a best
// action, since their choice moves nothing.
//
// Where there are more, it returns a sample that depends only on the seed. The
// sample starts with the best blind action and a rule that always picks a best
// action, goes on with locally optimal rules of every size, and ends with
// those spoilt by more and more noise.
func (p *Problem) Deterministic(limit int, seed uint64) (rules []Choice, all bool) {
	if limit <= 0 {
		return nil, false
	}
	ideal := p.idealActions()
	if math.Pow(float64(p.Actions()), float64(len(p.live))) <= float64(limit) {
		return p.enumerate(ideal), true
	}
	return p.sampleRules(ideal, limit, rand.New(rand.NewPCG(seed, 0))), false
}

// idealActions returns a best action for each state.
func (p *Problem) idealActions() []int {
	ideal := make([]int, p.States())
	for s, row := range p.utility {
		ideal[s] = floats.MaxIdx(row)
	}
	return ideal
}

// choice measures a rule, whose information is the entropy of its actions.
// mass is scratch memory, which it leaves holding P(a).
func (p *Problem) choice(action []int, mass []float64) Choice {
	c := Choice{Action: slices.Clone(action)}
	clear(mass)
	for _, s := range p.live {
		mass[action[s]] += p.prior[s]
		c.Mean += p.prior[s] * p.utility[s][action[s]]
	}
	total := floats.Sum(mass)
	for _, m := range mass {
		if m > 0 {
			c.Info += m * math.Log(total/m)
		}
	}
	return c
}

// enumerate counts through every rule, with the live states as digits.
func (p *Problem) enumerate(action []int) (rules []Choice) {
	mass := make([]float64, p.Actions())
	for _, s := range p.live {
		action[s] = 0
	}
	for carry := false; !carry; {
		rules = append(rules, p.choice(action, mass))
		for _, s := range p.live {
			action[s] = (action[s] + 1) % p.Actions()
			carry = action[s] == 0
			if !carry {
				break
			}
		}
	}
	return rules
}

// sampleRules returns the sample that [Problem.Deterministic] describes.
func (p *Problem) sampleRules(ideal []int, limit int, random *rand.Rand) (rules []Choice) {
	action := slices.Clone(ideal)
	mass := make([]float64, p.Actions())
	seen := make(map[uint64]bool)
	// add keeps a rule if it is new.
	add := func(action []int) {
		hash := hashOf(action)
		if !seen[hash] && len(rules) < limit {
			seen[hash] = true
			rules = append(rules, p.choice(action, mass))
		}
	}
	for _, s := range p.live {
		action[s] = p.alike[p.blind][0]
	}
	add(action)
	add(ideal)

	// Up to a quarter of the sample are good rules, on menus of actions that grow in size.
	good := min(limit/4, maxSampleWork/(len(p.live)*p.Actions()))
	gain := newTable(min(len(p.live), p.Actions()), p.Actions())
	for i := range good {
		size := math.Pow(float64(len(gain)), (float64(i)+random.Float64())/float64(good))
		menu := make([]int, min(int(size)+1, len(gain)))
		for j := range menu {
			menu[j] = ideal[p.live[random.IntN(len(p.live))]]
		}
		p.polish(action, menu, gain)
		add(action)
	}

	// The rest are those rules with the actions of some states changed at random.
	good = len(rules)
	for tries := 0; len(rules) < limit && tries/4 < limit; tries++ {
		base := rules[random.IntN(good)].Action
		noise := random.Float64()
		anyAction := random.IntN(2) == 0
		for _, s := range p.live {
			switch {
			case random.Float64() >= noise*noise:
				action[s] = base[s]
			case anyAction:
				action[s] = random.IntN(p.Actions())
			default:
				action[s] = base[p.live[random.IntN(len(p.live))]]
			}
		}
		add(action)
	}
	return rules
}

// hashOf returns a number that different rules almost never share. For each action it
// folds the high bits into the low, and multiplies by an odd constant to spread them.
func hashOf(action []int) (hash uint64) {
	for _, a := range action {
		hash = (hash ^ hash>>29 + uint64(a) + 1) * 0x9e3779b97f4a7c15
	}
	return hash
}

// polish sets action to a good rule on a short menu of actions, as Lloyd's
// algorithm does: each state takes the best on the menu, and each item of the
// menu becomes the best action for the states that took it.
func (p *Problem) polish(action, menu []int, gain [][]float64) {
	for round := range 3 {
		if round > 0 {
			p.revise(menu, action, gain)
		}
		for _, s := range p.live {
			row, best := p.utility[s], menu[0]
			top := row[best]
			for _, a := range menu {
				if row[a] > top {
					best, top = a, row[a]
				}
			}
			action[s] = best
		}
	}
}

// revise makes each item of a menu the best action for the states that took it.
func (p *Problem) revise(menu, action []int, gain [][]float64) {
	for j := range menu {
		clear(gain[j])
	}
	for _, s := range p.live {
		addScaled(gain[slices.Index(menu, action[s])], p.prior[s], p.utility[s])
	}
	for j := range menu {
		menu[j] = floats.MaxIdx(gain[j])
	}
}
