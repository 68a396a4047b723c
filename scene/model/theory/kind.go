package theory

// Kind says what the outcomes of a problem are.
type Kind int

// The kinds of problem.
const (
	Finite   Kind = iota // any list of utilities, with any prior
	Binary               // two equally likely utilities
	Interval             // every utility in a range, all equally likely
	Gaussian             // a real error s, with the utility −s²
)

// KindNames are the names of the kinds, in order, as links and data have them.
var KindNames = []string{"finite", "binary", "interval", "gaussian"}

func (k Kind) String() string { return KindNames[k] }

// HasCentre reports whether the utilities are given by a centre and a half-width.
func (k Kind) HasCentre() bool { return k == Binary || k == Interval }

// HasPrior reports whether there is a measure at β = 0, with a worst branch
// beyond it. The Gaussian family has only β > 0.
func (k Kind) HasPrior() bool { return k != Gaussian }
