package agent

// Calls are slow in WebAssembly. The compiler never inlines a long named function,
// but it does inline a long function literal that is called once. So a helper that
// runs in every cycle wraps its whole body in one of these, and becomes part of
// each rule that uses it. They change only the speed.
//
// One generic function would not do, as the compiler inlines none within itself.

func inlinedActions(body func() []int) []int { return body() }

func inlinedNumber(body func() float64) float64 { return body() }
