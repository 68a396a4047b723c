package sim

// Copier is a [Learner] or an [Environment], whichever T is, that can be copied
// partway through a run. Traces keep such copies as checkpoints. They need one
// of the environment, and replay the actions of a learner that has none.
type Copier[T any] interface {
	// Copy returns an independent copy. It may reuse the storage of old, which
	// is nil or belongs to the same agent in the same world.
	Copy(old T) T
	// Bytes returns roughly how much memory a copy takes.
	Bytes() int
}

// Believer is a [Learner] that can show what it expects.
type Believer interface {
	// Belief returns the mean reward that it remembers for an action in a state,
	// and the count behind that mean.
	Belief(state, action int) (mean, count float64)
}

// BetaReporter is a [Learner] that can say how strongly it favours reward.
type BetaReporter interface {
	// Beta returns the inverse temperature of its last choice: +Inf if that was
	// greedy, and NaN if it had none.
	Beta() float64
}

// Failer is a [Learner] that can fail, as a user's script can. A run asks it
// after each Act and each Learn, and ends at the first error.
type Failer interface {
	Err() error
}

// Batcher is an [Environment] that is quicker when it plays many cycles in one
// call. The result is the same as that of Act, Step and Learn in turn.
type Batcher interface {
	// PlayBatch plays at least one cycle, and at most one for each of steps. It
	// returns the steps that it has filled in. If the learner picks an action
	// that does not exist, it stops there with the error of [BadAction].
	PlayBatch(learner Learner, steps []Step) ([]Step, error)
}

// BatchLearner is a [Learner] that is quicker when it plays many cycles of some
// kind of [Batcher] in one call. The result is the same as that of the Batcher's PlayBatch.
type BatchLearner interface {
	// PlayBatchIn is environment.PlayBatch with this learner.
	PlayBatchIn(environment Batcher, steps []Step) ([]Step, error)
}

// Namer is an [Environment] with names for its states and actions.
type Namer interface {
	StateName(state int) string
	ActionName(action int) string
}

// Sparse is an [Environment] in which each action pays from only a few sources,
// each with one level. A memory then keeps a count for each of those, and not
// for every level. Neither method depends on the environment's present state.
type Sparse interface {
	// Sources returns the level of each source that an action in a state has.
	Sources(state, action int) []int
	// Source returns which of them paid in a step, after so many earlier cycles.
	Source(step *Step, cycle int) int
}

// RandomWalker is an [Environment] that knows exactly what a learner who acts at
// random meets in the long run. Lenses take that as their prior. A span is so
// many steps in a row, and visit must not keep it.
type RandomWalker interface {
	// RandomWalk visits the spans of the given length, each with a positive
	// probability. A span may come more than once, and its probabilities add.
	RandomWalk(length int, visit func(span []Step, probability float64))
	// LaterSpans visits the spans that may occur once the environment has changed.
	LaterSpans(length int, visit func(span []Step))
}

// Offerer is an [Environment] that can say how much reward it puts on offer.
// Experiments give rewards as a percentage of that.
type Offerer interface {
	// Offer returns the reward on offer in one cycle, or 0 if there is none.
	Offer() float64
}
