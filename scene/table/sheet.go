package table

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"github.com/infotrail/infotrail/solver/pace"
)

// A file's form is judged from a sample at its start, of at most this size.
const (
	sampleBytes = 64 << 10
	sampleRows  = 40
)

const (
	byteOrderMark = "\ufeff"
	zipSignature  = "PK\x03\x04" // how an Excel workbook starts
	// A file is binary, or UTF-16, if more than one in this many bytes is zero.
	bytesPerZero = 8
)

// sheet is a file that is being read as rows of cells. Its sample can be read
// many times, and the whole of it only once.
type sheet struct {
	text    *bufio.Reader
	lines   *lineReader // what text reads from
	sample  []byte      // whole lines from the start
	isShort bool        // the sample is the whole file
	numbers numberReader
	loop    pace.Loop // for the passes over what has been read
}

// open takes a file's sample, and refuses a file that is empty or is not text.
func open(r io.Reader) (*sheet, error) {
	if sized, ok := r.(interface{ Size() int64 }); ok && sized.Size() > MaxBytes {
		return nil, ErrTooLarge
	}
	limited := bufio.NewReaderSize(&limitedReader{from: r}, sampleBytes)
	lines := &lineReader{from: transform.NewReader(limited, encoding.UTF8Validator)}
	s := &sheet{text: bufio.NewReaderSize(lines, sampleBytes), lines: lines}
	start, err := s.text.Peek(sampleBytes)
	s.isShort = errors.Is(err, io.EOF)
	switch {
	case err != nil && !s.isShort:
		return nil, explainEncoding(err)
	case len(bytes.TrimSpace(start)) == 0:
		return nil, errors.New("the file is empty")
	case isBinary(start):
		return nil, errNotText
	}
	s.sample = bytes.Clone(bytes.TrimPrefix(start, []byte(byteOrderMark)))
	_, err = s.text.Discard(len(start) - len(s.sample)) // skips any byte-order mark
	if !s.isShort && bytes.Count(s.sample, []byte{'\n'}) > 1 {
		s.sample = s.sample[:bytes.LastIndexByte(s.sample, '\n')]
	}
	return s, err
}

func isBinary(start []byte) bool {
	return bytes.HasPrefix(start, []byte(zipSignature)) ||
		bytes.Count(start, []byte{0}) > len(start)/bytesPerZero
}

// sampleSheet returns the sample as a file of its own.
func (s *sheet) sampleSheet() *sheet {
	return &sheet{text: bufio.NewReader(bytes.NewReader(s.sample)), lines: &lineReader{}}
}

// hasTextAbove reports whether any line before a row has a letter or a digit.
func (s *sheet) hasTextAbove(rowNumber int) bool {
	lines := bytes.SplitN(s.sample, []byte{'\n'}, rowNumber)
	return slices.ContainsFunc(lines[:len(lines)-1], func(line []byte) bool {
		return bytes.ContainsFunc(line, isAlphanumeric)
	})
}

// rows returns the file's rows, once. A row's cells are valid until the next.
// An error comes with its row's number if the rows after it can still be read.
func (s *sheet) rows(separator rune) iter.Seq2[row, error] {
	s.numbers.hasSemicolons = separator == ';'
	return func(yield func(row, error) bool) {
		for r, err := range splitRows(s.text, separator) {
			s.lines.bytesInRow = 0
			if !yield(r, err) || r.number == 0 {
				return
			}
		}
	}
}

// firstRows returns the rows that a separator would make of the sample, without
// the faulty ones.
func (s *sheet) firstRows(separator rune) (rows []row) {
	for r, err := range splitRows(bytes.NewReader(s.sample), separator) {
		if err == nil {
			rows = append(rows, r.clone())
		}
		if len(rows) == sampleRows {
			break
		}
	}
	return rows
}

// findSeparator returns the separator that finds the most numbers in rows of
// several cells. A tie goes to the one tried first, and no numbers to the comma.
func (s *sheet) findSeparator() rune {
	best, most := ',', 0
	for _, separator := range "\t;, " {
		if !s.loop.Admit(len(s.sample)) {
			break
		}
		found := 0
		for _, r := range s.firstRows(separator) {
			// Spaces also part words and thousands, so they count only in a row of numbers.
			numbers := r.countNumbers()
			if len(r.cells) > 1 && !r.isComment && (separator != ' ' || numbers == len(r.cells)) {
				found += numbers
			}
		}
		if found > most {
			best, most = separator, found
		}
	}
	return best
}
