package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

type solveCommand struct {
	problemFlags `group:"Problem"`
	optimumFlags `group:"Optimum"`
	taskFlags    `group:"More"`
	Columns      columnFlags `embed:"" group:"Columns"`

	JSON bool `help:"Print JSON. An infinite value is the string \"Infinity\" or \"-Infinity\"."`

	given []string // the names of the flags on the command line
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

// Run picks the task from the flags and from the shape of the utilities.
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
		return s.solveClosedForm(c)
	}
	m, err := s.problem(c)
	if err != nil {
		return err
	}
	if s.Prior != nil {
		m.Prior = s.Prior
	}
	if isTable := len(m.Utility) > 1 && len(m.Utility[0]) > 1; isTable {
		return s.solveTable(c, m)
	}
	utility := slices.Concat(m.Utility...) // the one row or the one column
	if s.Unnormalised {
		return s.solveUnnormalised(c, utility, m.Prior)
	}
	return s.solveList(c, utility, m.Prior)
}

// checkColumns refuses a choice of column without the file that it is for.
func (s *solveCommand) checkColumns() error {
	if s.Columns.Names != "" && s.Data == "" {
		return errors.New("--names chooses a column of a file; give the file with --data")
	}
	if chosen := chosenColumns(s.pathColumns()); len(chosen) > 0 && s.Path == "" {
		return fmt.Errorf("%s chooses a column of a path's file; give the file with --path",
			chosen[0].flag)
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
		return nil, errors.New(
			"give the problem with --utility, --data, --spec or --family, as in --utility=0,1,2")
	}
	asked, err := specArgument{Spec: *s.Spec}.parseSimulation()
	if err != nil {
		return nil, err
	}
	if asked.View().Name != "learn" || spec.Lens.Of(asked) == "choice" {
		return nil, errors.New("--spec: it takes the learn view, under the reward or the joint lens")
	}
	m, err := learnModel(asked, nil)
	if err != nil {
		return nil, err
	}
	return &table.Matrix{Utility: [][]float64{m.Outcomes.Utility}, Prior: m.Outcomes.Prior}, nil
}

var errNoOptimum = errors.New("give exactly one of --beta, --info and --mean")
