package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"
)

const (
	sampleBytes = 64 << 10 // of a file's start, from which its layout is judged
	sampleRows  = 40
	maxRowBytes = 1 << 20

	byteOrderMark = "\ufeff"
)

// sheet is a file that is being read as rows of cells.
type sheet struct {
	text    *bufio.Reader
	lines   *lines
	sample  []byte // whole lines from the start
	isShort bool   // the sample is all of it
	notation
}

// row is a row that is not blank. Its cells have no spaces round them, and the
// last is not empty.
type row struct {
	number    int // as an editor counts lines
	cells     []string
	isComment bool // it is at the top of the file, and its “# ” has been taken off
}

func (r *row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// cellsOf returns a column of some rows.
func cellsOf(rows []row, column int) []string {
	cells := make([]string, len(rows))
	for i, r := range rows {
		cells[i] = r.cell(column)
	}
	return cells
}

// kept returns a row that stays valid when the next is read.
func (r row) kept() row {
	r.cells = slices.Clone(r.cells)
	return r
}

// rowError is a fault in what a row holds, and not a failure to read the file.
type rowError struct{ error }

func (r row) refuse(format string, args ...any) error {
	return rowError{fmt.Errorf("row %d: %w", r.number, fmt.Errorf(format, args...))}
}

var errNotText = errors.New("the file is not UTF-8 text; save it as CSV UTF-8, or paste its cells")

func open(r io.Reader) (*sheet, error) {
	if sized, ok := r.(interface{ Size() int64 }); ok && sized.Size() > MaxBytes {
		return nil, ErrTooLarge
	}
	valid := transform.NewReader(bufio.NewReaderSize(&limited{from: r}, sampleBytes), encoding.UTF8Validator)
	s := &sheet{lines: &lines{from: valid}}
	s.text = bufio.NewReaderSize(s.lines, sampleBytes)
	start, err := s.text.Peek(sampleBytes)
	s.isShort = errors.Is(err, io.EOF)
	switch {
	case err != nil && !s.isShort:
		return nil, explain(err)
	case len(bytes.TrimSpace(start)) == 0:
		return nil, errors.New("the file is empty")
	case bytes.HasPrefix(start, []byte("PK\x03\x04")) || bytes.Count(start, []byte{0}) > len(start)/8:
		return nil, errNotText
	}
	s.sample = bytes.Clone(bytes.TrimPrefix(start, []byte(byteOrderMark)))
	_, err = s.text.Discard(len(start) - len(s.sample))
	if !s.isShort && bytes.Count(s.sample, []byte{'\n'}) > 1 {
		s.sample = s.sample[:bytes.LastIndexByte(s.sample, '\n')]
	}
	return s, err
}

// start returns the sample as a file of its own.
func (s *sheet) start() *sheet {
	return &sheet{text: bufio.NewReader(bytes.NewReader(s.sample)), lines: &lines{}}
}

// hasTextAbove reports whether any line before a row has a letter or a digit.
func (s *sheet) hasTextAbove(rowNumber int) bool {
	lines := bytes.SplitN(s.sample, []byte{'\n'}, rowNumber)
	return slices.ContainsFunc(lines[:len(lines)-1], func(line []byte) bool {
		return bytes.ContainsFunc(line, unicode.IsLetter) || bytes.ContainsFunc(line, unicode.IsDigit)
	})
}

// rows returns the file's rows, once. A row's cells are valid until the next.
// An error comes with its row's number if the rows after it can still be read.
func (s *sheet) rows(separator rune) iter.Seq2[row, error] {
	s.semicolons = separator == ';'
	return func(yield func(row, error) bool) {
		for r, err := range split(s.text, separator) {
			s.lines.inRow = 0
			if !yield(r, err) || r.number == 0 {
				return
			}
		}
	}
}

// firstRows returns the first rows that a separator would make.
func (s *sheet) firstRows(separator rune) []row {
	var rows []row
	for r, err := range split(bytes.NewReader(s.sample), separator) {
		if err == nil {
			rows = append(rows, r.kept())
		}
		if len(rows) == sampleRows {
			break
		}
	}
	return rows
}

func split(text io.Reader, separator rune) iter.Seq2[row, error] {
	records := csv.NewReader(text)
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = separator, -1, true
	records.TrimLeadingSpace = separator != '\t'
	return func(yield func(row, error) bool) {
		above := "" // the last row, if it had one cell
		isTop := true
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
			r := row{number: number, cells: trimmed(cells)}
			if isQuotedBlank && (number == 1 || isValue(above) || isOneOf(above, "reward", "utility")) {
				if !yield(r, r.refuse("%w", errEmptyCell)) {
					return
				}
			}
			above = ""
			if len(r.cells) == 1 {
				above = r.cells[0]
			}
			if isTop && len(r.cells) > 0 {
				r = uncommented(r, separator)
				isTop = r.isComment
			}
			if len(r.cells) > 0 && !strings.HasPrefix(r.cells[0], "```") && !yield(r, nil) {
				return
			}
		}
	}
}

// trimmed returns cells without the spaces round them, or the empty ones at the end.
func trimmed(cells []string) []string {
	filled := 0
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); cell != "" {
			filled = i + 1
		}
		cells[i] = cell
	}
	return cells[:filled]
}

// uncommented takes the sign off a comment, in which NumPy writes its headings.
func uncommented(r row, separator rune) row {
	if text, found := strings.CutPrefix(r.cells[0], "# "); found {
		r.cells[0], r.isComment = strings.TrimSpace(text), true
	} else if r.cells[0] == "#" && (separator == ' ' || len(r.cells) == 1) {
		r.cells, r.isComment = r.cells[1:], true
	}
	return r
}

// faultyRow explains an error, and gives the row that has it, if one does.
func faultyRow(err error) (row, error) {
	if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
		r := row{number: syntax.StartLine}
		return r, r.refuse("a quotation mark is out of place or never closed")
	}
	return row{}, explain(err)
}

func explain(err error) error {
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return errNotText
	}
	return err
}

// limited fails once it has given more than [MaxBytes].
type limited struct {
	from  io.Reader
	given int
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.from.Read(p)
	if l.given += n; l.given > MaxBytes {
		return 0, ErrTooLarge
	}
	return n, err
}

// lines ends every line with a line feed alone, and fails when a row is too
// long to hold.
type lines struct {
	from    io.Reader
	inRow   int // bytes given since a row last ended
	afterCR bool
}

func (l *lines) Read(p []byte) (int, error) {
	if l.inRow > maxRowBytes {
		return 0, errors.New("a row is longer than the limit of 1 MB, or has a quotation mark that is never closed")
	}
	n, err := l.from.Read(p)
	l.inRow += n
	if !l.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, c := range p[:n] {
		switch {
		case c == '\r':
			kept = append(kept, '\n')
		case c != '\n' || !l.afterCR:
			kept = append(kept, c)
		}
		l.afterCR = c == '\r'
	}
	return len(kept), err
}
