package assets

import _ "embed" // for the starters' code

var (
	//go:embed learners/greedy.py
	greedy string
	//go:embed learners/egreedy.py
	epsilonGreedy string
	//go:embed learners/softmax.py
	softmax string
	//go:embed learners/information.py
	information string
)

// Starter is a commented learner from which a user can start to write their own.
type Starter struct{ Name, Label, Source string }

// Starters returns the starters, from the simplest. Each plays in any world.
func Starters() []Starter {
	return []Starter{
		{Name: "greedy", Label: "Greedy", Source: greedy},
		{Name: "egreedy", Label: "ε-greedy", Source: epsilonGreedy},
		{Name: "softmax", Label: "Softmax", Source: softmax},
		{Name: "information", Label: "β from information", Source: information},
	}
}
