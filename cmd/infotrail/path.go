package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver"
)

var pathHeadings = []string{
	"agent", "run", "mean_integral", "mean_bound", "info_integral", "info_bound",
}

// printPathBounds prints both path bounds for each agent and run of a recorded file.
// familyFlags names the flags that the family was made from.
func (s *solveCommand) printPathBounds(c console, family solver.Family, familyFlags string) error {
	if err := s.allowOnly("--path", familyFlags, "path agent run cycle"); err != nil {
		return err
	}
	bounds, err := readFile(c, s.Path, func(r io.Reader) ([][]any, error) {
		// The file is read once for each column, and standard input cannot be rewound.
		var copied bytes.Buffer
		means, columns, err := readPathColumn(io.TeeReader(r, &copied), "mean", s.pathColumns())
		if err != nil {
			return nil, err
		}
		infos, _, err := readPathColumn(&copied, "info", columns)
		if err != nil {
			return nil, err
		}
		bounds, err := pathBounds(family, means, infos)
		if err != nil {
			return nil, err
		}
		c.note(fmt.Sprintf("Read the columns headed mean and info, with %s, and left out any others. "+
			"Paths found: %d.", asFlags(columns), len(bounds)))
		return bounds, nil
	})
	if err != nil {
		return err
	}
	return writeRows(c.out, s.JSON, pathHeadings, bounds)
}

// pathColumns returns the chosen columns that tell the paths and their points apart.
func (s *solveCommand) pathColumns() table.Columns {
	return table.Columns{Agent: s.Columns.Agent, Run: s.Columns.Run, Cycle: s.Columns.Cycle}
}

// readPathColumn reads the means or the informations of the paths, and returns the
// columns that told them apart. Package table reads the column as if it held rewards.
// The user gave no rewards, so all that it says of them is dropped here.
func readPathColumn(
	r io.Reader, heading string, chosen table.Columns,
) ([]table.Learner, table.Columns, error) {
	learners, reading, err := table.ReadColumn(r, heading, chosen)
	if question, ok := errors.AsType[*table.Question](err); ok {
		question.Columns.Reward = ""
		question.Summary = "Suggestion: read mean and info, and tell the paths apart as below."
	}
	reading.Columns.Reward = ""
	return learners, reading.Columns, err
}

// pathBounds returns a row under [pathHeadings] for each run of each agent.
func pathBounds(family solver.Family, means, infos []table.Learner) ([][]any, error) {
	var bounds [][]any
	for i, learner := range means {
		for run, runMeans := range learner.Runs {
			path := solver.NewPath(family)
			for point, mean := range runMeans {
				if err := path.Add(mean, infos[i].Runs[run][point]); err != nil {
					return nil, fmt.Errorf("point %d of %s in run %d: %w", point+1, learner.Name, run+1, err)
				}
			}
			meanIntegral, meanBound := path.MeanIntegral()
			infoIntegral, infoBound := path.InfoIntegral()
			row := []any{learner.Name, run + 1, meanIntegral, meanBound, infoIntegral, infoBound}
			bounds = append(bounds, row)
		}
	}
	return bounds, nil
}
