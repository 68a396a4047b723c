// Package sim defines what a learner and an environment are.
package sim

// World describes the environments of any number of runs.
type World interface {
	// Validate returns an error that names the first thing wrong with the world.
	Validate() error
}
