//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"github.com/infotrail/infotrail/render/export"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
)

// lastFile is the file that was read last, so that Undo and the tabs need not read it again.
type lastFile struct {
	id      string // the shell's
	columns table.Columns
	data    *table.Data
}

// load opens a file that the user brings: an exported picture, or a table. It
// returns the state, with how a table was read, or else a question about its columns.
func (e *engine) load(file arguments, columns table.Columns) (any, error) {
	link, err := specIn(file.Get("bytes"))
	if err == nil {
		if err := e.scene.Reopen(link, e.scene.Data()); err != nil {
			return nil, err
		}
		return e.changed(), nil
	}
	if !errors.Is(err, export.ErrNotImage) {
		return nil, err
	}

	data, err := e.scene.Import(file.text("name"), e.reader(file), columns)
	if question, asks := errors.AsType[*table.Question](err); asks {
		return object{"question": question.Cause, "reading": readingOf(question.Reading)}, nil
	}
	if err != nil {
		return nil, err
	}
	if e.scene.Data() != nil {
		e.file = lastFile{file.text("id"), scene.ColumnsOf(e.scene.Spec()), data}
	}
	state := e.changed()
	state.Set("reading", readingOf(data.Reading))
	return state, nil
}

// specIn returns the spec inside an exported picture.
func specIn(bytes js.Value) (string, error) {
	read := func(length int) (string, error) {
		file := make([]byte, min(length, bytes.Length()))
		js.CopyBytesToGo(file, bytes)
		return export.ReadSpec(file)
	}
	const opening = 64 << 10 // tells a picture from a table, which is never copied whole
	if _, err := read(opening); errors.Is(err, export.ErrNotImage) {
		return "", err
	}
	if bytes.Length() > table.MaxBytes {
		return "", table.ErrTooLarge
	}
	return read(table.MaxBytes)
}

// dataOf reads a file as a link says to.
func (e *engine) dataOf(link string, file arguments) (*table.Data, error) {
	s, err := spec.Parse(link)
	if err != nil {
		return nil, err
	}
	id, columns := file.text("id"), scene.ColumnsOf(s)
	if e.file.id != id || e.file.columns != columns {
		data, err := scene.ReadData(s, e.reader(file))
		if err != nil {
			return nil, err
		}
		e.file = lastFile{id, columns, data}
	}
	return e.file.data, nil
}

func (e *engine) reader(file arguments) *upload {
	return &upload{pacer: e.pacer(), bytes: file.Get("bytes")}
}

// columnsIn returns the columns that a call chooses, if any.
func columnsIn(a arguments) table.Columns {
	c := arguments{js.Global().Call("Object", a.Get("columns"))}
	return table.Columns{
		Reward: c.text("reward"), Agent: c.text("agent"), Run: c.text("run"), Cycle: c.text("cycle"), Names: c.text("names"),
	}
}
