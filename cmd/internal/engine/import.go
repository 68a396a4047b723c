package engine

import (
	"cmp"
	"errors"
	"io"
	"path"
	"strings"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/pace"
)

// file is a user's file, as the shell hands it over.
type file struct {
	id, name string
	bytes    *io.SectionReader
}

// fileIn returns the file that a call brings, if any.
func fileIn(args Arguments) (file, bool) {
	data := args.Object("data")
	f := file{id: data.Text("id"), name: data.Text("name"), bytes: data.Bytes("bytes")}
	return f, f.bytes != nil
}

// parsedFile is a file as it was read. The engine keeps the last, so that Undo and the tabs need
// not read it again.
type parsedFile struct {
	id      string
	columns table.Columns
	data    *table.Data
}

// open replaces the scene. If its link names a file, it uses the one that the call brings. Without
// that it uses the file on show, unless the call says dropData.
func (e *Engine) open(args Arguments) error {
	link := args.Text("spec")
	opened := e.sceneToOpen()
	opened.AllowCode(args.Texts("allow")...)
	data := opened.Data()
	if args.Flag("dropData") {
		data = nil
	}
	if f, ok := fileIn(args); ok {
		var err error
		if data, err = e.readAsLinkSays(f, link); err != nil {
			return err
		}
	}
	if err := opened.Reopen(link, data); err != nil {
		return err
	}
	e.scene = opened
	return nil
}

// sceneToOpen returns the scene, even before the first has been opened in it.
func (e *Engine) sceneToOpen() *scene.Scene { return cmp.Or(e.scene, &e.firstScene) }

// readAsLinkSays reads a file by the columns that a link names.
func (e *Engine) readAsLinkSays(f file, link string) (*table.Data, error) {
	parsed, err := spec.Parse(link)
	if err != nil {
		return nil, err
	}
	columns := scene.ColumnsOf(parsed)
	if e.lastFile.id == f.id && e.lastFile.columns == columns {
		return e.lastFile.data, nil
	}
	data, err := scene.ReadData(parsed, e.newUpload(f))
	if err != nil {
		return nil, err
	}
	e.lastFile = parsedFile{id: f.id, columns: columns, data: data}
	return data, nil
}

// load opens a file that the user brings: a learner, its link, an exported picture, or a table.
func (e *Engine) load(args Arguments) (any, error) {
	f, ok := fileIn(args)
	if !ok {
		return nil, errors.New("the file is no longer in this browser: choose it again")
	}
	if scene.IsLearnerFile(f.name) {
		if err := e.scene.ImportLearner(f.name, f.bytes); err != nil {
			return nil, err
		}
		return e.answerChange(), nil
	}
	link, err := specInFile(f)
	if errors.Is(err, export.ErrNotImage) {
		return e.loadTable(f, columnsIn(args))
	}
	if err != nil {
		return nil, err
	}
	if err := e.scene.Reopen(link, e.scene.Data()); err != nil {
		return nil, err
	}
	return e.answerChange(), nil
}

// specInFile returns the link that a student has handed in as text, or else a picture's spec.
func specInFile(f file) (string, error) {
	if strings.EqualFold(path.Ext(f.name), "."+scene.LinkExtension) {
		start, err := io.ReadAll(io.NewSectionReader(f.bytes, 0, scene.MaxHandedIn))
		if link, hasLink := scene.HandedInLink(string(start)); hasLink || err != nil {
			return link, err
		}
	}
	return specInPicture(f.bytes)
}

// loadTable returns the state with how the table was read, or else a question about its columns.
func (e *Engine) loadTable(f file, columns table.Columns) (any, error) {
	data, err := e.scene.Import(f.name, e.newUpload(f), columns)
	if question, asks := errors.AsType[*table.Question](err); asks {
		return Object{"question": question.Cause, "reading": readingOf(question.Reading)}, nil
	}
	if err != nil {
		return nil, err
	}
	if e.scene.Data() != nil { // A table of utilities goes into the spec instead.
		e.lastFile = parsedFile{id: f.id, columns: scene.ColumnsOf(e.scene.Spec()), data: data}
	}
	state := e.answerChange()
	state["reading"] = readingOf(data.Reading)
	return state, nil
}

// reading says how the file on show was read.
func (e *Engine) reading(Arguments) (any, error) {
	if e.scene.Data() == nil {
		return nil, errors.New("no imported file is on show")
	}
	return readingOf(e.scene.Data().Reading), nil
}

// chunkBytes is the most of a table that is copied at once.
const chunkBytes = 64 << 10

// specInPicture returns the spec inside an exported picture, or [export.ErrNotImage] for any other
// file. It looks at the file's start first, so that a large table is never copied whole.
func specInPicture(bytes *io.SectionReader) (string, error) {
	specInFirst := func(length int64) (string, error) {
		start := make([]byte, min(length, bytes.Size()))
		if _, err := bytes.ReadAt(start, 0); err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		return export.ReadSpec(start)
	}
	if _, err := specInFirst(chunkBytes); errors.Is(err, export.ErrNotImage) {
		return "", err
	}
	if bytes.Size() > table.MaxBytes {
		return "", table.ErrTooLarge
	}
	return specInFirst(bytes.Size())
}

// upload reads a user's file, with a checkpoint after each chunk.
type upload struct {
	call  *longCall
	bytes *io.SectionReader
	done  int64
}

func (e *Engine) newUpload(f file) *upload {
	return &upload{call: e.newLongCall(), bytes: f.bytes}
}

// Size lets the table's reader refuse a file that is too large without reading it.
func (u *upload) Size() int64 { return u.bytes.Size() }

// Pacer makes an upload a [table.PacedReader].
func (u *upload) Pacer() pace.Pacer { return &filePacer{engine: u.call.engine} }

func (u *upload) Read(into []byte) (int, error) {
	const leastForProgress = 1 << 20 // A smaller file is read before a bar could be seen.
	n, err := u.bytes.Read(into[:min(len(into), chunkBytes)])
	if err != nil {
		return n, err
	}
	u.done += int64(n)
	if u.Size() > leastForProgress {
		u.call.engine.host.SendProgress(float64(u.done) / float64(u.Size()))
	}
	return n, u.call.checkpoint()
}
