package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// columnFlags say which column of a file plays which role. Only figure reads
// rewards, so --reward is its own.
type columnFlags struct {
	Agent string `placeholder:"COLUMN" help:"${column_agent}"`
	Run   string `placeholder:"COLUMN" help:"${column_run}"`
	Cycle string `placeholder:"COLUMN" help:"The column that numbers the cycles."`
	Names string `placeholder:"COLUMN" help:"The column that names the rows of a utility table."`
}

var columnVars = kong.Vars{
	"column_agent": "The column that tells the agents apart: " +
		"a heading, a column's number from 1, or none.",
	"column_run": "The column that tells the runs apart, such as a seed or a subject.",
}

// columnChoice is one role of [table.Columns], with its flag and its key in a spec.
type columnChoice struct {
	flag   string
	key    spec.Key[string]
	column string
}

// chosenColumns returns the roles for which a column is chosen.
func chosenColumns(c table.Columns) []columnChoice {
	return slices.DeleteFunc([]columnChoice{
		{"--reward", spec.RewardColumn, c.Reward},
		{"--agent", spec.AgentColumn, c.Agent},
		{"--run", spec.RunColumn, c.Run},
		{"--cycle", spec.CycleColumn, c.Cycle},
		{"--names", spec.NamesColumn, c.Names},
	}, func(choice columnChoice) bool { return choice.column == "" })
}

// asFlags returns the flags that choose these columns.
func asFlags(c table.Columns) string {
	var flags []string
	for _, choice := range chosenColumns(c) {
		flags = append(flags, choice.flag+"="+choice.column)
	}
	return strings.Join(flags, " ")
}

// withSuggestedFlags adds to a question about a file's columns the flags that
// would answer it. It leaves any other error as it is.
func withSuggestedFlags(err error) error {
	question, ok := errors.AsType[*table.Question](err)
	if !ok {
		return err
	}
	return fmt.Errorf("%w.\n%s\nIf that is right, add these flags. "+
		"Each takes a heading, a column's number or none:\n  %s",
		err, question.Summary, asFlags(question.Columns))
}
