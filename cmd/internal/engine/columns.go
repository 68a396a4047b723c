package engine

import "github.com/infotrail/infotrail/scene/table"

// This file has the roles that the columns of an imported file can play.

// role is one menu of the Columns dialog.
type role struct {
	name, label string
	none        string     // what it means to give the role no column
	kind        table.Kind // of the files that have the role
	choice      func(*table.Columns) *string
}

// roles lists the roles. The first decides the kind: a file without rewards is of utilities.
var roles = []role{
	{"reward", "Reward", "None: a table of utilities", table.Rewards,
		func(c *table.Columns) *string { return &c.Reward }},
	{"agent", "Agent", "None: one agent", table.Rewards,
		func(c *table.Columns) *string { return &c.Agent }},
	{"run", "Run", "None: one run each", table.Rewards,
		func(c *table.Columns) *string { return &c.Run }},
	{"cycle", "Cycle", "None: rows in order", table.Rewards,
		func(c *table.Columns) *string { return &c.Cycle }},
	{"names", "Names of the rows", "None: all are utilities", table.Utilities,
		func(c *table.Columns) *string { return &c.Names }},
}

// columnsIn returns the columns that a call chooses, if any.
func columnsIn(args Arguments) (columns table.Columns) {
	chosen := args.Object("columns")
	for _, r := range roles {
		*r.choice(&columns) = chosen.Text(r.name)
	}
	return columns
}

// readingOf describes how a file was read. It has the deciding role, and those of the file's kind.
func readingOf(reading table.Reading) Object {
	deciding := roles[0]
	if reading.Kind != deciding.kind {
		*deciding.choice(&reading.Columns) = table.None
	}
	columns := Object{}
	var offered []any
	for _, r := range roles {
		menu := Object{"name": r.name, "label": r.label, "none": r.none, "onlyIf": nil}
		if r.name != deciding.name {
			if r.kind != reading.Kind {
				continue
			}
			menu["onlyIf"] = Object{"role": deciding.name, "hasColumn": r.kind == deciding.kind}
		}
		columns[r.name] = *r.choice(&reading.Columns)
		offered = append(offered, menu)
	}
	return Object{
		"headings": list(reading.Headings),
		"roles":    offered,
		"columns":  columns,
		"preview":  listOf(reading.Preview, list[string]),
	}
}
