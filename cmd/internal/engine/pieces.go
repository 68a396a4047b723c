package engine

import (
	"errors"
	"iter"
)

// The shell fetches a file in pieces, each by a call of its own. So no copy of a large file
// stalls the page, and a video is drawn no faster than it is encoded.

// pieceSize is the most bytes in a piece.
const pieceSize = 4 << 20

// openFiles holds the exports that have pieces left, by the id that the shell gave each.
type openFiles map[string]*download

// download is an exported file, which is written only as fast as it is fetched.
type download struct {
	call  *longCall
	about Object // what the shell is told with each piece

	piece    []byte
	isSplit  bool                    // false if the shell wants the file in one piece
	handOver func(struct{}) bool     // waits until the next piece is wanted, or says that none is
	fill     func() (struct{}, bool) // writes until the piece is full, and says whether more follows
	abandon  func()
	err      error
}

var errInterrupted = errors.New("the export was interrupted by a restart of the picture; try again")

// start sets the function that writes the file. It runs during the calls of next.
func (d *download) start(write func() error) {
	d.fill, d.abandon = iter.Pull(func(handOver func(struct{}) bool) {
		d.handOver = handOver
		d.err = write()
	})
}

// next returns the next piece, and whether more follow. The piece is reused.
func (d *download) next() (piece []byte, more bool, err error) {
	d.piece = d.piece[:0]
	_, more = d.fill()
	if d.call.ctx.Err() != nil {
		d.abandon()
		return nil, false, ErrCancelled
	}
	return d.piece, more, d.err
}

func (d *download) Write(bytes []byte) (int, error) {
	rest := bytes
	for d.isSplit && len(d.piece)+len(rest) > pieceSize {
		room := pieceSize - len(d.piece)
		d.piece = append(d.piece, rest[:room]...)
		rest = rest[room:]
		if !d.handOver(struct{}{}) {
			return len(bytes) - len(rest), ErrCancelled
		}
	}
	d.piece = append(d.piece, rest...)
	return len(bytes), d.Pace()
}

// Pace lets the browser have a turn in the middle of drawing.
func (d *download) Pace() error { return d.call.checkpoint() }

// nextPiece answers with the next piece of an open file, and closes the file after its last.
func (e *Engine) nextPiece(id string, file *download) (any, error) {
	delete(e.exports, id) // No other call may touch it while it is written.
	piece, more, err := file.next()
	if err != nil {
		return nil, err
	}
	if more {
		if e.exports == nil {
			e.exports = openFiles{}
		}
		e.exports[id] = file
	}
	file.about["bytes"], file.about["more"] = piece, more
	return file.about, nil
}

// closeFile drops a file whose other pieces are not wanted.
func (e *Engine) closeFile(id string) {
	if file := e.exports[id]; file != nil {
		delete(e.exports, id)
		file.abandon()
	}
}
