package table

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
)

// MaxBytes is the most that an imported file may hold.
const MaxBytes = 50 << 20

const maxRowBytes = 1 << 20

// ErrTooLarge is the error for a file of more than [MaxBytes]. A reader with a
// method Size() int64 gets it before anything is read.
var ErrTooLarge = errors.New("the file is larger than the limit of 50 MB")

var (
	errNotText = errors.New("the file is not UTF-8 text; save it as CSV UTF-8, or paste its cells")
	errLongRow = errors.New(
		"a row is longer than the limit of 1 MB, or has a quotation mark that is never closed")
)

// explainEncoding rewords the error for invalid UTF-8, and leaves any other as it is.
func explainEncoding(err error) error {
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return errNotText
	}
	return err
}

// limitedReader fails once it has read more than [MaxBytes]. An [io.LimitedReader]
// would end quietly instead, as if the file were complete.
type limitedReader struct {
	from  io.Reader
	total int
}

func (l *limitedReader) Read(p []byte) (int, error) {
	n, err := l.from.Read(p)
	l.total += n
	if l.total > MaxBytes {
		return 0, ErrTooLarge
	}
	return n, err
}

// lineReader turns each CR or CR LF into a line feed, and fails when a row is too
// long to hold.
type lineReader struct {
	from       io.Reader
	bytesInRow int  // the caller sets this to 0 after each row
	afterCR    bool // the last byte was a carriage return
}

func (l *lineReader) Read(p []byte) (int, error) {
	if l.bytesInRow > maxRowBytes {
		return 0, errLongRow
	}
	n, err := l.from.Read(p)
	l.bytesInRow += n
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
