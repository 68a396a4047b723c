package report

// Readout is the numbers on show at one cycle.
type Readout struct {
	Cycle          int
	Prior, Utility []float64 // for each outcome
	Agents         []AgentReadout
	Own            Numbers
}

// AgentReadout is where one agent stands.
type AgentReadout struct {
	Agent             string // as the agents key names it, or its name in imported data
	Reward            float64
	Measure           []float64
	Mean, Info, Bound float64 // U, I in nats, and U(I)
	Regret            float64 // in a bandit
	Own               Numbers
}
