package spec

// The keys of the theory view. The duality view shares the free measure.
var (
	Family = choice(Field{
		Name: "family", Label: "Family", Group: "Problem", Default: "finite", defining: true,
		Options: []Option{
			{Value: "finite", Label: "Finite", Help: "Any list of utilities, with any prior."},
			{
				Value: "binary", Label: "Binary",
				Help: "Two equally likely utilities: the centre less and plus the half-width.",
			},
			{
				Value: "interval", Label: "Interval",
				Help: "Every utility within the half-width of the centre, all equally likely.",
			},
			{Value: "gaussian", Label: "Gaussian", Help: "A real error s with the utility −s²."},
		},
		Help: "What the outcomes are. The utilities, the prior and α belong to the finite family.",
	})
	Centre = number(Field{
		Name: "centre", Label: "Centre c", Group: "Binary and interval",
		Default: "0", Min: -Largest, Max: Largest,
		Help: "The middle of the binary and interval families' utilities.",
	})
	HalfWidth = number(Field{
		Name: "halfwidth", Label: "Half-width d", Group: "Binary and interval",
		Default: "1", Min: 1 / Largest, Max: Largest,
		Help: "How far the binary and interval families' utilities reach from the centre.",
	})
	Branch = choice(Field{
		Name: "branch", Label: "Branch", Group: "Optimum", Default: "upper", tied: true,
		Options: []Option{
			{Value: "upper", Label: "Best (β ≥ 0)"},
			{Value: "lower", Label: "Worst (β ≤ 0)"},
		},
		Help: "Which of the two measures with a given information I to take.",
	})
	Measure = define(Field{
		Name: "measure", Label: "Free measure", Group: "Problem", Type: ListType, Default: "auto",
		fallback: "measure=auto",
		Allowed:  Prior.Allowed,
		Help: "Any measure, to hold against the optimal ones. Weights are scaled to add up to 1. " +
			"Auto favours middling outcomes.",
	}, readPrior)
)

var theoryView = View{
	Name: "theory", Label: "Theory", Input: UtilityList,
	Defaults: "utility=0,1,2&beta=1",
	Keys: []*Field{
		Family.Field, Utility.Field, Prior.Field, Measure.Field, Alpha.Field,
		Beta.Field, Info.Field, Mean.Field, Branch.Field,
		Centre.Field, HalfWidth.Field, Triangle.Field, Turn.Field,
	},
	Panels: []Option{
		{Value: "simplex", Label: "Simplex or density"},
		{Value: "split", Label: "Useful and wasted information"},
		{Value: "tracks", Label: "Sliders of β, I and U"},
		{Value: "mean", Label: "U(β)"},
		{Value: "info", Label: "I(U)"},
		{
			Value: "psi", Label: "Potential Ψ(β)",
			Help: "Its rise bounds a learner's ∫ U dβ: see the learn view's path bounds.",
		},
		{Value: "phi", Label: "Free energy Φ(T)", Extra: true},
		{Value: "levels", Label: "Level lines of utility", Extra: true},
		{Value: "contours", Label: "Level lines of information", Extra: true},
		{Value: "extrema", Label: "Extrema", Extra: true},
		{Value: "trajectory", Label: "Trajectory alone", Extra: true},
	},
	Layers: []Option{
		{Value: "curve", Label: "Optimal trajectory and curves"},
		{Value: "contours", Label: "Information contours"},
		{Value: "optimum", Label: "Optimum"},
		{Value: "tangent", Label: "Level lines and tangents at the optimum"},
		{Value: "measure", Label: "Free measure"},
		{Value: "compare", Label: "Binary and interval together", Extra: true},
	},
}
