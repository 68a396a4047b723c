//go:build js && wasm

package main

import (
	"encoding/binary"
	"io"
	"maps"
	"math"
	"slices"
	"syscall/js"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// toJS converts one of the engine's answers. An object's keys always come in the same order,
// because the shell compares states as JSON, and rebuilds the controls that differ.
func toJS(value any) js.Value {
	switch v := value.(type) {
	case engine.Object:
		object := js.ValueOf(engine.Object{})
		for _, key := range slices.Sorted(maps.Keys(v)) {
			object.Set(key, toJS(v[key]))
		}
		return object
	case []any:
		if array, ok := numbersToJS(v); ok {
			return array
		}
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = toJS(item)
		}
		return js.ValueOf(items)
	case []byte:
		array := js.Global().Get("Uint8Array").New(len(v))
		js.CopyBytesToJS(array, v)
		return array
	}
	return js.ValueOf(value)
}

// numbersToJS converts a list that has only float64s. It copies them at once, since a call into
// JavaScript for each would hold up the page over a large table.
func numbersToJS(items []any) (array js.Value, ok bool) {
	var bytes []byte
	for _, item := range items {
		x, isNumber := item.(float64)
		if !isNumber {
			return js.Value{}, false
		}
		bytes = binary.NativeEndian.AppendUint64(bytes, math.Float64bits(x))
	}
	if bytes == nil {
		return js.Value{}, false
	}
	numbers := js.Global().Get("Float64Array").New(toJS(bytes).Get("buffer"))
	return js.Global().Get("Array").Call("from", numbers), true
}

// arguments reads a JavaScript object as [engine.Arguments].
type arguments struct{ object js.Value }

// argumentsOf takes null and undefined as an empty object.
func argumentsOf(value js.Value) arguments { return arguments{js.Global().Call("Object", value)} }

func (a arguments) Text(name string) string {
	if value := a.object.Get(name); value.Type() == js.TypeString {
		return value.String()
	}
	return ""
}

func (a arguments) Texts(name string) []string {
	array := a.object.Get(name)
	if !array.Truthy() {
		return nil
	}
	texts := make([]string, array.Length())
	for i := range texts {
		texts[i] = array.Index(i).String()
	}
	return texts
}

func (a arguments) Flag(name string) bool { return a.object.Get(name).Truthy() }

func (a arguments) Number(name string) (float64, bool) {
	value := a.object.Get(name)
	if value.IsUndefined() || value.IsNull() {
		return 0, false
	}
	return js.Global().Call("Number", value).Float(), true
}

func (a arguments) Object(name string) engine.Arguments { return argumentsOf(a.object.Get(name)) }

func (a arguments) Bytes(name string) *io.SectionReader {
	array := a.object.Get(name)
	if !array.Truthy() {
		return nil
	}
	return io.NewSectionReader(uint8Array{array}, 0, int64(array.Length()))
}

// uint8Array reads a JavaScript array in parts, so that a large file is never copied whole.
type uint8Array struct{ array js.Value }

func (u uint8Array) ReadAt(into []byte, offset int64) (int, error) {
	n := js.CopyBytesToGo(into, u.array.Call("subarray", offset))
	if n < len(into) {
		return n, io.EOF
	}
	return n, nil
}
