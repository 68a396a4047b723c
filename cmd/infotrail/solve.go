package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

type solveCommand struct {
	Utility   rows    `group:"Problem" xor:"source" placeholder:"X" help:"What each outcome is worth, as in 0,1,2. Rows split by ; ask for Shannon's problem, with a row for each state and a column for each action."`
	Data      string  `group:"Problem" xor:"source" placeholder:"FILE" help:"Take the utilities, and any column headed prior, from a CSV file. - is standard input."`
	Spec      *string `group:"Problem" xor:"source" placeholder:"SPEC" help:"Take the utilities and prior from a scene of the learn view."`
	Prior     list    `group:"Problem" placeholder:"W" help:"Weights of the outcomes or states. Flat unless given."`
	Alpha     *number `group:"Problem" placeholder:"A" help:"Which information: 1 is KL(μ‖ν), the default; 0 is KL(ν‖μ), 0.5 Hellinger's, 2 is χ²/2."`
	Family    word    `group:"Problem" enum:"finite,binary,interval,gaussian" default:"finite" placeholder:"NAME" help:"finite (the default), binary, interval or gaussian."`
	Centre    number  `group:"Problem" aliases:"center" default:"0" placeholder:"C" help:"Binary and interval utilities run from C − D to C + D (0)."`
	Halfwidth number  `group:"Problem" default:"1" placeholder:"D" help:"Their half-width (1)."`

	Beta   *number `group:"Optimum" xor:"given" placeholder:"B" help:"The inverse temperature β, or inf."`
	Info   *number `group:"Optimum" xor:"given" placeholder:"I" help:"The information, in nats."`
	Mean   *number `group:"Optimum" xor:"given" placeholder:"U" help:"The expected utility."`
	Branch word    `group:"Optimum" enum:"upper,lower" default:"upper" placeholder:"NAME" help:"With --info: upper for the best mean (the default), lower for the worst."`

	Measure       rows    `group:"More" placeholder:"M" help:"Assess these weights against the optimum and the information ball. For a table, assess this rule."`
	From          list    `group:"More" placeholder:"M" help:"With --measure: where its distances start. The prior unless given."`
	Density       *number `group:"More" placeholder:"X" help:"Add the interval's or the Gaussian's optimal density at X."`
	Unnormalised  bool    `group:"More" aliases:"unnormalized" help:"Scale nothing to 1: give the conjugate F*(βx), and the relative information F of any --measure."`
	Path          string  `group:"More" placeholder:"FILE" help:"Give both path bounds for the columns mean and info of a CSV file, such as that of infotrail run."`
	Gibbs         bool    `group:"More" help:"For a table: the Gibbs rule at --beta."`
	Curve         bool    `group:"More" help:"For a table: the whole value-of-information curve, as CSV."`
	Deterministic bool    `group:"More" help:"For a table: the deterministic rules as CSV, or a sample of 4096."`

	Columns columnFlags `embed:""`

	JSON bool `help:"Print JSON. An infinite value is the string \"Infinity\" or \"-Infinity\"."`

	given []string // the flags on the command line
}

func (*solveCommand) Help() string {
	return `Give one of --beta, --info and --mean, and the other two follow.

Examples:

	infotrail solve --utility=0,1,2 --info=0.2
	infotrail solve --utility=-1,0,3 --prior=1,2,1 --alpha=2 --mean=1 --json
	infotrail solve --utility=0,1,2 --measure=0.3,0.1,0.6
	infotrail solve --family=interval --beta=2
	infotrail solve --utility='1,0;0,1' --prior=0.3,0.7 --info=0.1
	infotrail solve --data=table.csv --curve
	infotrail run seed=7 | infotrail solve --spec=seed=7 --path=-`
}

func (s *solveCommand) Run(parsed *kong.Context, c console) error {
	for _, step := range parsed.Path {
		if step.Flag != nil {
			s.given = append(s.given, step.Flag.Name)
		}
	}
	if err := s.checkColumns(); err != nil {
		return err
	}
	if s.Family != "finite" {
		return s.closedForm(c)
	}
	m, err := s.problem(c)
	if err != nil {
		return err
	}
	if s.Prior != nil {
		m.Prior = s.Prior
	}
	utility, isList := m.List()
	switch {
	case !isList && len(m.Utility) > 1:
		return s.shannon(c, m)
	case !isList:
		utility = m.Utility[0]
	}
	if s.Unnormalised {
		return s.unnormalised(c, utility, m.Prior)
	}
	return s.finite(c, utility, m.Prior)
}

// checkColumns refuses a choice of column without the file that it is for.
func (s *solveCommand) checkColumns() error {
	if s.Columns.Names != "" && s.Data == "" {
		return errors.New("--names chooses a column of a file; give the file with --data")
	}
	if chosen := choices(s.pathColumns()); len(chosen) > 0 && s.Path == "" {
		return fmt.Errorf("%s chooses a column of a path's file; give the file with --path", chosen[0].flag)
	}
	return nil
}

// problem returns the utilities, with any prior and names that come with them.
func (s *solveCommand) problem(c console) (*table.Matrix, error) {
	switch {
	case s.Utility != nil:
		return &table.Matrix{Utility: s.Utility}, nil
	case s.Data != "":
		return readFile(c, s.Data, func(r io.Reader) (*table.Matrix, error) {
			m, reading, err := table.ReadMatrix(r, table.Columns{Names: s.Columns.Names})
			if err == nil {
				c.note(reading.Summary)
			}
			return m, err
		})
	case s.Spec == nil:
		return nil, errors.New("give the problem with --utility, --data, --spec or --family, as in --utility=0,1,2")
	}
	asked, err := specArgument{*s.Spec}.parseSimulation()
	if err != nil {
		return nil, err
	}
	if asked.View().Name != "learn" || spec.Lens.Of(asked) == "choice" {
		return nil, errors.New("--spec: it takes the learn view, under the reward or the joint lens")
	}
	m, err := learnModel(asked)
	if err != nil {
		return nil, err
	}
	return &table.Matrix{Utility: [][]float64{m.Outcomes.Utility}, Prior: m.Outcomes.Prior}, nil
}

// The flags that most tasks read, as [solveCommand.only] takes them.
const (
	problemFlags = "utility data names spec prior "
	optimumFlags = "beta info mean "
)

// only refuses any flag that a task would pass over in silence.
func (s *solveCommand) only(task, flags string) error {
	for _, name := range s.given {
		if !slices.Contains(strings.Fields(flags+" family json"), name) {
			return fmt.Errorf("--%s does not apply to %s", name, task)
		}
	}
	return nil
}

var errNoOptimum = errors.New("give exactly one of --beta, --info and --mean")
