package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver"
)

// field is one named result: a float64, a list or table of them, a string, a
// list of strings, an int or a bool. A nil value is null in JSON, and has no line in text.
type field struct {
	name  string
	value any
}

// answer is what solve prints: its results, in order.
type answer []field

// pointAnswer returns the results that every optimum has.
func pointAnswer(p solver.Point, measure any) answer {
	return answer{
		{"beta", p.Beta}, {"psi", p.Psi}, {"phi", p.Phi()}, {"mean", p.Mean}, {"info", p.Info},
		{"measure", measure}, {"status", p.Status.String()},
	}
}

// write prints a line for each field, or else one JSON object.
func (a answer) write(w io.Writer, asJSON bool) error {
	if asJSON {
		_, err := fmt.Fprintln(w, a.asJSON())
		return err
	}
	const gap = 2 // spaces after the longest name
	indent := 0
	for _, f := range a {
		indent = max(indent, len(f.name)+gap)
	}
	out := bufio.NewWriter(w)
	for _, f := range a {
		if f.value != nil {
			fmt.Fprintf(out, "%-*s%s\n", indent, f.name, textOf(f.value, indent))
		}
	}
	return out.Flush()
}

// textOf writes a value in a form that the flags read back. A table has a line for
// each row, and those after the first are indented.
func textOf(value any, indent int) string {
	switch v := value.(type) {
	case float64:
		return spec.Format(withoutMinusZero(v))
	case []float64:
		return spec.Format(v...)
	case [][]float64:
		return strings.ReplaceAll(spec.FormatRows(v), ";", ";\n"+strings.Repeat(" ", indent))
	case []string:
		return strings.Join(v, ", ")
	}
	return fmt.Sprint(value)
}

// withoutMinusZero turns −0 into 0, as adding 0 does, and leaves any other number as it is.
func withoutMinusZero(x float64) float64 { return x + 0 }

// asJSON returns an object with the fields in their order, which a map would lose.
func (a answer) asJSON() string {
	members := make([]string, len(a))
	for i, f := range a {
		members[i] = strconv.Quote(f.name) + ":" + jsonOf(f.value)
	}
	return "{" + strings.Join(members, ",") + "}"
}

// jsonOf writes a value as JSON. That has no infinity, so an infinite number is the
// string "Infinity" or "-Infinity", which most languages convert.
func jsonOf(value any) string {
	if x, ok := value.(float64); ok {
		switch {
		case math.IsInf(x, 1):
			value = "Infinity"
		case math.IsInf(x, -1):
			value = "-Infinity"
		default:
			value = withoutMinusZero(x)
		}
	}
	text, err := json.Marshal(value)
	if err != nil {
		return "null" // a list in which a number overflowed
	}
	return string(text)
}

// writeRows prints a table as CSV, or else as a JSON list of objects.
func writeRows(w io.Writer, asJSON bool, head []string, rows [][]any) error {
	if !asJSON {
		return table.Write(w, head, slices.Values(rows))
	}
	objects := make([]string, len(rows))
	for i, row := range rows {
		a := make(answer, len(head))
		for column, name := range head {
			a[column] = field{name, row[column]}
		}
		objects[i] = a.asJSON()
	}
	_, err := fmt.Fprintf(w, "[%s]\n", strings.Join(objects, ",\n"))
	return err
}
