package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver"
)

// paths prints both path bounds for each agent and run of a recorded file.
func (s *solveCommand) paths(c console, family solver.Family, flags string) error {
	if err := s.only("--path", flags+" path agent run cycle"); err != nil {
		return err
	}
	bounds, err := readFile(c, s.Path, func(r io.Reader) ([][]any, error) {
		var again bytes.Buffer
		means, columns, err := readPathColumn(io.TeeReader(r, &again), "mean", s.pathColumns())
		if err != nil {
			return nil, err
		}
		infos, _, err := readPathColumn(&again, "info", columns)
		if err != nil {
			return nil, err
		}
		bounds, err := pathBounds(family, means, infos)
		if err == nil {
			c.note(fmt.Sprintf("Read the columns headed mean and info, with %s, and left out any others. Paths found: %d.",
				asFlags(columns), len(bounds)))
		}
		return bounds, err
	})
	if err != nil {
		return err
	}
	return writeRows(c.out, s.JSON, []string{"agent", "run", "mean_integral", "mean_bound", "info_integral", "info_bound"}, bounds)
}

func (s *solveCommand) pathColumns() table.Columns {
	return table.Columns{Agent: s.Columns.Agent, Run: s.Columns.Run, Cycle: s.Columns.Cycle}
}

// readPathColumn reads one coordinate of the paths, and returns the columns that
// told them apart. The reader takes that coordinate for the reward and calls the
// other one left out, so neither its reward nor its summary is passed on.
func readPathColumn(r io.Reader, heading string, chosen table.Columns) ([]table.Learner, table.Columns, error) {
	learners, reading, err := table.ReadColumn(r, heading, chosen)
	if question, ok := errors.AsType[*table.Question](err); ok {
		question.Columns.Reward = ""
		question.Summary = "Suggestion: read mean and info, and tell the paths apart as below."
	}
	reading.Columns.Reward = ""
	return learners, reading.Columns, err
}

func pathBounds(family solver.Family, means, infos []table.Learner) ([][]any, error) {
	var bounds [][]any
	for i, learner := range means {
		for run, points := range learner.Runs {
			path := solver.NewPath(family)
			for k, mean := range points {
				if err := path.Add(mean, infos[i].Runs[run][k]); err != nil {
					return nil, fmt.Errorf("point %d of %s in run %d: %w", k+1, learner.Name, run+1, err)
				}
			}
			gained, most := path.MeanIntegral()
			spent, least := path.InfoIntegral()
			bounds = append(bounds, []any{learner.Name, run + 1, gained, most, spent, least})
		}
	}
	return bounds, nil
}
