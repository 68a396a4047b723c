package agent

// Calls are slow in WebAssembly. The compiler never inlines a long named function,
// but it does inline a long function literal that is called once. So a helper that
// runs in every cycle wraps its whole body in one of these, and becomes part of
// each learner that uses it. They change only the speed.
//
// They cannot be one generic function: one is used within another, and the
// compiler does not inline a function into itself.

func inlined(body func()) { body() }

func inlinedAction(body func() int) int { return body() }

func inlinedLearning(body func()) { body() }

func inlinedActions(body func() []int) []int { return body() }

func inlinedNumber(body func() float64) float64 { return body() }
