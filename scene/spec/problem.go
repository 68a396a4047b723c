package spec

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// MaxTableSide is the most rows, and the most columns, of a utility table.
const MaxTableSide = 512

// Largest bounds the size of utilities and weights, so that no picture's
// arithmetic overflows.
const Largest = 1e15

// oneOfThese names the keys of which a spec has only one, since each picks the optimum.
const oneOfThese = "beta, info and mean"

// The keys that state a problem and pick a point on its optimal trajectory.
var (
	Utility = define(Field{
		Name: "utility", Label: "Utilities", Group: "Problem", Type: TableType, defining: true,
		Allowed: "numbers up to 1e15 in size, separated by commas, with semicolons between the " +
			"rows of a table of up to 512 × 512",
		Help: "What each outcome is worth. For the value of information, a row for each state and " +
			"a column for each action.",
	}, readUtility)
	Prior = define(Field{
		Name: "prior", Label: "Prior", Group: "Problem", Type: ListType, Default: "auto",
		fallback: "prior=flat", defining: true,
		Allowed: "auto, flat, or weights from 0 to 1e15 separated by commas, not all 0",
		Help: "What chance gives. Weights are scaled to add up to 1. Auto is the random walk's law " +
			"in a world, and flat elsewhere.",
	}, readPrior)
	Beta = number(Field{
		Name: "beta", Label: "β", Group: "Optimum", Min: math.Inf(-1), Max: math.Inf(1),
		fallback: "beta=1", exclusive: oneOfThese,
		Help: "The inverse temperature of the optimum. Give one of β, I and U, and the other two " +
			"follow.",
	})
	Info = number(Field{
		Name: "info", Label: "Information I", Group: "Optimum", Min: -Largest, Max: Largest,
		InNats: true, fallback: "beta=1", exclusive: oneOfThese,
		Help: "The information of the optimum. A link gives it in nats.",
	})
	Mean = number(Field{
		Name: "mean", Label: "Expected utility U", Group: "Optimum", Min: -Largest, Max: Largest,
		fallback: "beta=1", exclusive: oneOfThese,
		Help: "The expected utility of the optimum.",
	})
	Alpha = number(Field{
		Name: "alpha", Label: "α", Group: "Problem",
		Default: "1", Min: 0, Max: 10, Slider: &Slider{0, 3, 0.05}, fallback: "alpha=1",
		Help: "Which measure of information: 1 is KL(μ‖ν), 0 is KL(ν‖μ), ½ is Hellinger's and 2 is " +
			"χ²/2.",
	})
)

// The keys that say how a simplex and an (I, U) plane are shown.
var (
	Triangle = choice(Field{
		Name: "triangle", Label: "Triangle", Group: "Picture", Default: "equilateral",
		Options: []Option{
			{Value: "equilateral", Label: "Equilateral"},
			{Value: "right", Label: "Right-angled"},
		},
		Help: "How three outcomes are drawn. The papers use the right-angled one, with P₁ across " +
			"and P₃ up.",
	})
	Turn = numbers(Field{
		Name: "turn", Label: "Turn", Default: "20,18", Min: -360, Max: 360,
		Help: "How the tetrahedron of four outcomes is turned: degrees round, then degrees down.",
	}, 2, 2)
	Axes = define(Field{
		Name: "axes", Label: "Fixed axes", Group: "Picture", Type: ListType,
		InNats: true, tied: true,
		Allowed: "three numbers: the largest I in nats, then the least and the largest U",
		Help: "Fixes the axes of the (I, U) plane, so that successive exports line up. For example " +
			"1.2,0,2.",
	}, readAxes)
)

func readUtility(text string) ([][]float64, string, error) {
	rows, err := Rows(text)
	isLargeTable := len(rows) > 1 && max(len(rows), len(rows[0])) > MaxTableSide
	isInRange := within(slices.Concat(rows...), -Largest, Largest)
	return rows, FormatRows(rows), cmp.Or(err, allowIf(isInRange && !isLargeTable))
}

// PriorValue is the value of the prior key. The zero value is auto.
type PriorValue struct {
	Flat    bool
	Weights []float64
}

func readPrior(text string) (PriorValue, string, error) {
	if word := strings.ToLower(text); word == "auto" || word == "flat" {
		return PriorValue{Flat: word == "flat"}, word, nil
	}
	weights, err := Numbers(text)
	hasMass := within(weights, 0, Largest) && slices.Max(weights) > 0
	return PriorValue{Weights: weights}, Format(weights...), cmp.Or(err, allowIf(hasMass))
}

// PlaneAxes is the value of the axes key. The zero value leaves the axes free.
type PlaneAxes struct{ MaxInfo, MinMean, MaxMean float64 }

func readAxes(text string) (PlaneAxes, string, error) {
	xs, err := Numbers(text)
	if len(xs) != 3 || !within(xs, -Largest, Largest) {
		return PlaneAxes{}, "", cmp.Or(err, errNotAllowed)
	}
	axes := PlaneAxes{MaxInfo: xs[0], MinMean: xs[1], MaxMean: xs[2]}
	return axes, Format(xs...), allowIf(min(axes.MaxInfo, axes.MaxMean-axes.MinMean) >= 1/Largest)
}
