// Package solver finds the best expected utility that a given amount of
// information can buy, after Roman Belavkin's papers "The Duality of Utility
// and Information in Optimally Learning Systems" and "Information Trajectory
// of Optimal Learning".
//
// Outcomes have a utility x and a prior ν. A measure μ has the mean utility
// U = ⟨x, μ⟩ and the information I = KL(μ‖ν), in nats. The measures with the
// best U for their I form the exponential family
//
//	μ_β = ν·exp(βx − Ψ(β)),   Ψ(β) = ln Σ ν·exp(βx),
//
// on which U = Ψ′(β), I = βU − Ψ and dU/dI = 1/β. A [Family] gives the [Point]
// of that curve at any one of β, I and U.
//
// Inside the package, a kernel gives one family's state at a given β, and a curve
// (curve.go) turns any kernel into a [Family] by inverting it (invert.go). The kernels
// are in finite.go for KL, in deformed.go for other α, and in closed.go for the
// families that have formulas.
//
// Solving allocates nothing and changes nothing, so goroutines may share a
// family as long as none of them resets it.
package solver
