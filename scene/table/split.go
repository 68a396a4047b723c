package table

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strings"
)

// codeFence starts the lines round a table that was copied from Markdown.
const codeFence = "```"

// splitRows returns the rows of a text that are not blank. A row's cells are valid
// until the next row.
func splitRows(text io.Reader, separator rune) iter.Seq2[row, error] {
	records := csv.NewReader(text)
	records.Comma = separator
	records.FieldsPerRecord = -1 // rows may differ in length
	records.ReuseRecord = true
	records.TrimLeadingSpace = separator != '\t'
	return func(yield func(row, error) bool) {
		loneCellAbove := "" // the previous row's cell, if it had just one
		isAtTop := true     // every row so far was a comment
		for {
			cells, err := records.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			if err != nil {
				if !yield(faultyRow(err)) {
					return
				}
				continue
			}
			number, column := records.FieldPos(0)
			// In a single column of numbers, a blank row is nothing, but "" is a missing value.
			isQuotedBlank := len(cells) == 1 && cells[0] == "" && column == 1
			r := row{number: number, cells: trimCells(cells)}
			if isQuotedBlank && (number == 1 || precedesNumber(loneCellAbove)) {
				if !yield(r, errorInRow(number, "%w", errEmptyCell)) {
					return
				}
			}
			loneCellAbove = ""
			if len(r.cells) == 1 {
				loneCellAbove = r.cells[0]
			}
			if isAtTop && len(r.cells) > 0 {
				r.removeCommentSign(separator)
				isAtTop = r.isComment
			}
			if len(r.cells) > 0 && !strings.HasPrefix(r.cells[0], codeFence) && !yield(r, nil) {
				return
			}
		}
	}
}

// precedesNumber reports whether a number is expected under a cell.
func precedesNumber(text string) bool {
	return looksNumeric(text) || isOneOf(text, rewardHeading, "utility")
}

// trimCells drops the spaces round each cell, and the empty cells at the end.
func trimCells(cells []string) []string {
	filled := 0
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
		if cells[i] != "" {
			filled = i + 1
		}
	}
	return cells[:filled]
}

// removeCommentSign takes the # off a comment. The rest is kept, since NumPy writes
// its headings in a comment.
func (r *row) removeCommentSign(separator rune) {
	if text, found := strings.CutPrefix(r.cells[0], "# "); found {
		r.cells[0] = strings.TrimSpace(text)
		r.isComment = true
	} else if r.cells[0] == "#" && (separator == ' ' || len(r.cells) == 1) {
		r.cells = r.cells[1:]
		r.isComment = true
	}
}

// faultyRow rewords an error of the CSV reader. The row has a number only if the
// fault lies in one row.
func faultyRow(err error) (row, error) {
	if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
		r := row{number: syntax.StartLine}
		return r, errorInRow(r.number, "a quotation mark is out of place or never closed")
	}
	return row{}, explainEncoding(err)
}
