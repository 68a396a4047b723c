package main

import (
	"bytes"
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
		means, reading, err := table.ReadColumn(io.TeeReader(r, &again), "mean", s.pathColumns())
		if err != nil {
			return nil, err
		}
		infos, _, err := table.ReadColumn(&again, "info", s.pathColumns())
		if err != nil {
			return nil, err
		}
		c.note(reading.Summary)
		return pathBounds(family, means, infos)
	})
	if err != nil {
		return err
	}
	return writeRows(c.out, s.JSON, []string{"agent", "run", "mean_integral", "mean_bound", "info_integral", "info_bound"}, bounds)
}

func (s *solveCommand) pathColumns() table.Columns {
	return table.Columns{Agent: s.Columns.Agent, Run: s.Columns.Run, Cycle: s.Columns.Cycle}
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
