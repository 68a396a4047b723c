// Package table reads the tables that users bring, and writes the ones that
// they take away.
package table

// Data is an imported file that a link cannot hold. It has Rewards or a Matrix.
type Data struct {
	Name    string // of the file
	Rewards []Learner
	Matrix  *Matrix
	Reading Reading
}

// Learner is the recorded rewards of one agent: a row for each run, with an
// entry for each cycle.
type Learner struct {
	Name string
	Runs [][]float64
}

// Matrix is a utility table, with a row for each state and a column for each action.
type Matrix struct {
	Utility         [][]float64
	Prior           []float64 // the states' weights, or nil
	States, Actions []string  // their names, or nil
}

// Cycles returns the length of the longest run of rewards.
func (d *Data) Cycles() int {
	cycles := 0
	for _, learner := range d.Rewards {
		for _, rewards := range learner.Runs {
			cycles = max(cycles, len(rewards))
		}
	}
	return cycles
}
