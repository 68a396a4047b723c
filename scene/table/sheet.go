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
)

const (
	sampleBytes = 64 << 10 // of a file's start, from which its layout is judged
	sampleRows  = 40
	maxRowBytes = 1 << 20

	byteOrderMark = "\ufeff"
)

// sheet is a file that is being read as rows of cells.
type sheet struct {
	text   *bufio.Reader
	lines  *lines
	sample []byte
	notation
}

// row is a row that is not blank. Its cells have no spaces round them, and the
// last is not empty.
type row struct {
	number int // as an editor counts lines
	cells  []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) refuse(format string, args ...any) error {
	return fmt.Errorf("row %d: %w", r.number, fmt.Errorf(format, args...))
}

func open(r io.Reader) (*sheet, error) {
	if sized, ok := r.(interface{ Size() int64 }); ok && sized.Size() > MaxBytes {
		return nil, ErrTooLarge
	}
	s := &sheet{lines: &lines{from: &limited{from: r}}}
	s.text = bufio.NewReaderSize(s.lines, sampleBytes)
	start, err := s.text.Peek(sampleBytes)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case len(bytes.TrimSpace(start)) == 0:
		return nil, errors.New("the file is empty")
	case bytes.HasPrefix(start, []byte("PK\x03\x04")) || bytes.Count(start, []byte{0}) > len(start)/8:
		return nil, errors.New("the file is not UTF-8 text; save it as CSV UTF-8, or paste its cells")
	}
	s.sample = bytes.Clone(bytes.TrimPrefix(start, []byte(byteOrderMark)))
	_, err = s.text.Discard(len(start) - len(s.sample))
	return s, err
}

// rows returns the file's rows, once. A row's cells are valid until the next.
func (s *sheet) rows(separator rune) iter.Seq2[row, error] {
	s.semicolons = separator == ';'
	return func(yield func(row, error) bool) {
		for r, err := range split(s.text, separator) {
			if s.lines.inRow = 0; !yield(r, err) || err != nil {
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
			rows = append(rows, row{r.number, slices.Clone(r.cells)})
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
		for {
			cells, err := records.Read()
			if err != nil {
				if errors.Is(err, io.EOF) || !yield(row{}, explain(err)) {
					return
				}
				continue
			}
			// In a single column of numbers, a blank row is nothing, but "" is a missing value.
			number, column := records.FieldPos(0)
			missing := len(cells) == 1 && cells[0] == "" && column == 1 && (number == 1 || isValue(above) || isOneOf(above, "reward", "utility"))
			if missing && !yield(row{}, row{number: number}.refuse("%w", errEmptyCell)) {
				return
			}
			filled := 0
			for i := range cells {
				if cells[i] = strings.TrimSpace(cells[i]); cells[i] != "" {
					filled = i + 1
				}
			}
			if above = ""; filled == 1 {
				above = cells[0]
			}
			if filled > 0 && !strings.HasPrefix(cells[0], "```") && !yield(row{number, cells[:filled]}, nil) {
				return
			}
		}
	}
}

func explain(err error) error {
	if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
		return row{number: syntax.StartLine}.refuse("a quotation mark is out of place or never closed")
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
