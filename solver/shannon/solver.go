package shannon

import (
	"math"

	"github.com/infotrail/infotrail/solver"
	"github.com/infotrail/infotrail/solver/internal/refuse"
)

// Given names the quantity that picks a point of the curve.
type Given uint8

const (
	// Beta is β ≥ 0. At 0 the rule is the best blind action, and +Inf saturates.
	// At the very β of a straight piece, it is some point of that piece.
	Beta Given = iota
	// Info is I ≥ 0. More than the curve can use saturates.
	Info
	// Mean is U. Up to the best blind action's mean, it gives that action. A mean
	// that no rule has is an error.
	Mean
)

// Work is counted in multiplications.
const (
	stepWork     = 2 << 20 // a Step returns after this much
	overheadWork = 100     // what any step of an ascent costs beside its arithmetic
)

// AtBeta returns the optimal rule at β. See [Beta].
func (p *Problem) AtBeta(beta float64) (Result, error) { return p.NewSolver().Solve(Beta, beta) }

// AtInfo returns the best rule with this information. See [Info].
func (p *Problem) AtInfo(info float64) (Result, error) { return p.NewSolver().Solve(Info, info) }

// AtMean returns the rule with the least information that reaches this mean.
// See [Mean].
func (p *Problem) AtMean(mean float64) (Result, error) { return p.NewSolver().Solve(Mean, mean) }

// Solver solves one problem again and again without allocating, each time from
// where it last ended, and can do so in short steps. Where it starts changes a
// result only within the tolerance. It is for one goroutine at a time.
type Solver struct {
	ascent     ascent
	search     search
	start, end sample // of the curve; end.beta is 0 until it is known
	last       sample
	running    bool
	result     Result
}

// NewSolver returns a solver of p.
func (p *Problem) NewSolver() *Solver {
	s := &Solver{
		ascent: newAscent(p),
		result: Result{problem: p, Marginal: make([]float64, p.Actions())},
	}
	s.ascent.q[p.blind] = 1
	for _, each := range []*sample{&s.start, &s.end, &s.last, &s.search.lo, &s.search.hi} {
		each.set(sample{regret: p.blindRegret, q: s.ascent.q})
	}
	s.finish(&s.start, true)
	return s
}

// Solve is [Solver.Start], then [Solver.Step] until done, then [Solver.Result].
func (s *Solver) Solve(given Given, value float64, known ...Result) (Result, error) {
	if err := s.Start(given, value, known...); err != nil {
		return Result{}, err
	}
	for done := false; !done; {
		done = s.Step()
	}
	return s.Result(), nil
}

// Start begins a solve, and abandons any that is under way. Results of the same
// problem that are already known, such as a [Curve]'s points, make it quicker.
func (s *Solver) Start(given Given, value float64, known ...Result) error {
	p := s.ascent.Problem
	if err := p.checkGiven(given, value); err != nil {
		return err
	}
	if given == Mean {
		value -= p.hi // the search runs on −regret
	}
	s.search.begin(given, value, &s.start, &s.end)
	for i := range known {
		if r := &known[i]; r.problem == p && r.Converged {
			s.last.load(r)
			s.recordLast()
		}
	}
	s.result.Iterations, s.result.Evals = 0, 0
	s.running = true
	s.next()
	return nil
}

func (p *Problem) checkGiven(given Given, value float64) error {
	if given > Mean {
		return refuse.Because(solver.ErrUnreachable, "Given(%d) is not Beta, Info or Mean", given)
	}
	name := [...]string{"beta", "the information", "the mean"}[given]
	slack := 1e-14 * max(math.Abs(p.lo), math.Abs(p.hi))
	switch {
	case math.IsNaN(value):
		return refuse.Because(solver.ErrNotFinite, "%s must be a number, not NaN", name)
	case given != Mean && value < 0:
		return refuse.Because(solver.ErrNegative,
			"%s cannot be negative; give 0 or more, not %g", name, value)
	case given == Mean && (value < p.lo-slack || value > p.hi+slack):
		return refuse.Because(solver.ErrUnreachable,
			"no rule has the mean %g; give one from %.12g to %.12g", value, p.lo, p.hi)
	}
	return nil
}

// Step does a bounded amount of work, some milliseconds on the largest table,
// and reports whether the solve is done.
func (s *Solver) Step() (done bool) {
	for work := 0; s.running && work < stepWork; {
		work += s.ascent.step() + overheadWork
		if s.ascent.phase == finished {
			s.ascent.report(&s.last)
			s.result.Iterations += s.ascent.iterations
			s.result.Evals++
			s.recordLast()
			s.next()
		}
	}
	return !s.running
}

// Result returns the result of a solve that is done. Its Marginal is the
// solver's memory, which the next solve overwrites: keep a [Result.Clone].
func (s *Solver) Result() Result { return s.result }

// recordLast narrows the search with s.last, and keeps it if it is the curve's end.
func (s *Solver) recordLast() {
	if math.IsInf(s.last.beta, 1) {
		s.end.set(s.last)
	}
	s.search.narrow(&s.last)
}

// next finishes, or begins the ascent that the search asks for.
func (s *Solver) next() {
	search, c := &s.search, &s.ascent
	if c.scale == 0 { // one action is best in every state
		s.last.set(s.start)
		switch search.given {
		case Beta:
			s.last.beta = search.target
		case Info:
			s.last.beta = math.Inf(1)
		}
		s.finish(&s.last, true)
		return
	}
	if answer, met := search.answer(); answer != nil {
		s.finish(answer, met)
		return
	}
	beta, improve := search.propose(c.q, s.result.Evals)
	c.otherStart = nil
	if improve && search.lo.beta == 0 && search.hi.beta > 0 {
		c.otherStart = search.hi.q // from the blind action, a symmetric table has far to go
	}
	c.begin(beta, improve)
}

// finish makes an answer the result. met says whether it meets the target.
func (s *Solver) finish(answer *sample, met bool) {
	p, r := s.ascent.Problem, &s.result
	evals := r.Evals
	status := solver.Interior
	if math.IsInf(answer.beta, 1) {
		status = solver.Saturated
	}
	r.Point = solver.NewPoint(answer.beta, p.hi-answer.regret, answer.info, status)
	r.Evals = evals
	r.regret = answer.regret
	r.Gap = answer.gap
	r.Converged = met && answer.gap <= Tolerance
	for j, set := range p.alike {
		for _, a := range set {
			r.Marginal[a] = answer.q[j] / float64(len(set))
		}
	}
	s.running = false
}
