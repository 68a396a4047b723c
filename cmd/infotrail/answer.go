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
// list of strings, an int or a bool.
type field struct {
	name  string
	value any
}

// answer is results in the order in which they are printed.
type answer []field

// pointAnswer returns what every optimum has.
func pointAnswer(p solver.Point, measure any) answer {
	return answer{
		{"beta", p.Beta}, {"psi", p.Psi}, {"phi", p.Phi()}, {"mean", p.Mean}, {"info", p.Info},
		{"measure", measure}, {"status", p.Status.String()},
	}
}

// write prints a line for each field, in a form that the flags read back, or
// else one JSON object.
func (a answer) write(w io.Writer, asJSON bool) error {
	if asJSON {
		_, err := w.Write(append(a.appendJSON(nil), '\n'))
		return err
	}
	width := 0
	for _, f := range a {
		width = max(width, len(f.name))
	}
	out := bufio.NewWriter(w)
	for _, f := range a {
		var text string
		switch v := f.value.(type) {
		case nil:
			continue
		case float64:
			text = spec.Format(v + 0)
		case []float64:
			text = spec.Format(v...)
		case [][]float64:
			text = strings.ReplaceAll(spec.FormatRows(v), ";", ";\n"+strings.Repeat(" ", width+2))
		case []string:
			text = strings.Join(v, ", ")
		default:
			text = fmt.Sprint(v)
		}
		fmt.Fprintf(out, "%-*s  %s\n", width, f.name, text)
	}
	return out.Flush()
}

// appendJSON keeps the fields' order. JSON has no infinity, so that is the
// string "Infinity" or "-Infinity", which most languages convert.
func (a answer) appendJSON(b []byte) []byte {
	b = append(b, '{')
	for i, f := range a {
		if i > 0 {
			b = append(b, ',')
		}
		if x, ok := f.value.(float64); ok {
			f.value = x + 0
			if math.IsInf(x, 0) {
				f.value = strings.TrimPrefix(fmt.Sprint(x), "+") + "inity"
			}
		}
		value, err := json.Marshal(f.value)
		if err != nil {
			value = []byte("null") // a list that overflowed
		}
		b = append(append(strconv.AppendQuote(b, f.name), ':'), value...)
	}
	return append(b, '}')
}

// writeRows prints a table as CSV, or else as a JSON list of objects.
func writeRows(w io.Writer, asJSON bool, head []string, rows [][]any) error {
	if !asJSON {
		return table.Write(w, head, slices.Values(rows))
	}
	b := []byte{'['}
	for i, row := range rows {
		if i > 0 {
			b = append(b, ",\n"...)
		}
		a := make(answer, len(head))
		for k, name := range head {
			a[k] = field{name, row[k]}
		}
		b = a.appendJSON(b)
	}
	_, err := w.Write(append(b, "]\n"...))
	return err
}
