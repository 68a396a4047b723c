package agent

var uniform = Kind{
	Name: "uniform", Label: "Random walk", cost: 20,
	Help: "Moves at random and learns nothing: the baseline.",
	rule: func(*Policy) rule {
		return func(a *Agent, _ *row) (left, stay, right float64) {
			a.Beta = 0
			return 0, 0, 0
		}
	},
}
