// Package model holds what the models have in common. A model is the numbers
// behind a view, and each has a package in this folder. It is made from a typed
// configuration, and knows nothing of pixels, words or spec keys.
package model

// Job is a model with long work, which runs in slices between frames.
type Job interface {
	// Work does about a millisecond of it.
	Work()
	// Progress is the fraction done, about in proportion to time. It is
	// exactly 1 at the end, and only then.
	Progress() float64
}
