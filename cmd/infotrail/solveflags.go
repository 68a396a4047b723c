package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// problemFlags say what is to be solved.
type problemFlags struct {
	Utility   rows    `xor:"source" placeholder:"X" help:"${solve_utility}"`
	Data      string  `xor:"source" placeholder:"FILE" help:"${solve_data}"`
	Spec      *string `xor:"source" placeholder:"SPEC" help:"${solve_spec}"`
	Prior     list    `placeholder:"W" help:"Weights of the outcomes or states. Flat unless given."`
	Alpha     *number `placeholder:"A" help:"${solve_alpha}"`
	Family    word    `enum:"${families}" default:"finite" placeholder:"NAME" help:"${solve_family}"`
	Centre    number  `aliases:"center" default:"0" placeholder:"C" help:"${solve_centre}"`
	Halfwidth number  `default:"1" placeholder:"D" help:"Their half-width (1)."`
}

// optimumFlags pick one point of the optimal curve.
type optimumFlags struct {
	Beta   *number `xor:"given" placeholder:"B" help:"The inverse temperature β, or inf."`
	Info   *number `xor:"given" placeholder:"I" help:"The information, in nats."`
	Mean   *number `xor:"given" placeholder:"U" help:"The expected utility."`
	Branch word    `enum:"upper,lower" default:"upper" placeholder:"NAME" help:"${solve_branch}"`
}

// taskFlags ask for something other than the optimum, or beside it.
type taskFlags struct {
	Measure       rows    `placeholder:"M" help:"${solve_measure}"`
	From          list    `placeholder:"M" help:"${solve_from}"`
	Density       *number `placeholder:"X" help:"${solve_density}"`
	Unnormalised  bool    `aliases:"unnormalized" help:"${solve_unnormalised}"`
	Path          string  `placeholder:"FILE" help:"${solve_path}"`
	Gibbs         bool    `help:"For a table: the Gibbs rule at --beta."`
	Curve         bool    `help:"For a table: the whole value-of-information curve, as CSV."`
	Deterministic bool    `help:"For a table: the deterministic rules as CSV, or a sample of 4096."`
}

// solveVars has the texts that are too long for the tags of solve's flags.
var solveVars = kong.Vars{
	"families": "finite,binary,interval,gaussian",

	"solve_utility": "What each outcome is worth, as in 0,1,2. Rows split by ; ask for " +
		"Shannon's problem, with a row for each state and a column for each action.",
	"solve_data": "Take the utilities, and any column headed prior, from a CSV file. " +
		"- is standard input.",
	"solve_spec": "Take the utilities and prior from a scene of the learn view.",
	"solve_alpha": "Which information: 1 is KL(μ‖ν), the default; 0 is KL(ν‖μ), " +
		"0.5 Hellinger's, 2 is χ²/2.",
	"solve_family": "finite (the default), binary, interval or gaussian.",
	"solve_centre": "Binary and interval utilities run from C − D to C + D (0).",
	"solve_branch": "With --info: upper for the best mean (the default), lower for the worst.",
	"solve_measure": "Assess these weights against the optimum and the information ball. " +
		"For a table, assess this rule.",
	"solve_from":    "With --measure: where its distances start. The prior unless given.",
	"solve_density": "Add the interval's or the Gaussian's optimal density at X.",
	"solve_unnormalised": "Scale nothing to 1: give the conjugate F*(βx), " +
		"and the relative information F of any --measure.",
	"solve_path": "Give both path bounds for the columns mean and info of a CSV file, " +
		"such as that of infotrail run.",
}

// These are sets of flags' names, for [solveCommand.allowOnly].
const (
	commonFlags  = "family json"                   // every task reads these
	utilityFlags = "utility data names spec prior" // the ways to give a list or a table
	pointFlags   = "beta info mean"                // the ways to pick an optimum
)

// allowOnly refuses any flag that a task would pass over in silence. Each set has the
// names of some flags that the task reads, with spaces between them.
func (s *solveCommand) allowOnly(task string, sets ...string) error {
	allowed := strings.Fields(commonFlags + " " + strings.Join(sets, " "))
	for _, name := range s.given {
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("--%s does not apply to %s", name, task)
		}
	}
	return nil
}
