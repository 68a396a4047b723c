package agent

import "math"

var greedy = Kind{
	Name: "max", Label: "Greedy", Symbol: "max E{u}", cost: 20,
	Help: "Always takes the action with the best mean so far.",
	rule: func(*Policy) rule { return means },
}

var infinity = math.Inf(1)

func means(a *Agent, r *row) (left, stay, right float64) {
	a.Beta = infinity
	return r[0].mean, r[1].mean, r[2].mean
}
