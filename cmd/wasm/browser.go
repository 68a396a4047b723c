//go:build js && wasm

package main

import (
	"context"
	"errors"
	"io"
	"maps"
	"math"
	"slices"
	"syscall/js"
	"time"
)

// yield lets the browser have a turn. It waits for a message, not a timer,
// because browsers slow timers down in a page that is out of sight.
func yield() {
	turn := make(chan struct{})
	turns = append(turns, turn)
	turnPort.Call("postMessage", 0)
	<-turn
}

var (
	turns    []chan struct{}
	turnPort = func() js.Value {
		channel := js.Global().Get("MessageChannel").New()
		channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
			close(turns[0])
			turns = turns[1:]
			return nil
		}))
		return channel.Get("port2")
	}()
)

// pacer breaks a long call into slices.
type pacer struct {
	ctx  context.Context
	host js.Value
	last time.Time
}

func (e *engine) pacer() *pacer { return &pacer{e.long, e.host, time.Now()} }

// pause yields if a slice has passed, and fails once the user has cancelled.
func (p *pacer) pause() error {
	if time.Since(p.last) > slice {
		yield()
		p.last = time.Now()
	}
	if p.ctx.Err() != nil {
		return errCancelled
	}
	return nil
}

// progress tells the shell the fraction done, and pauses.
func (p *pacer) progress(fraction float64) {
	p.host.Call("progress", fraction)
	_ = p.pause() // whoever reports progress also watches the context
}

// upload reads a Uint8Array in slices.
type upload struct {
	*pacer
	bytes  js.Value
	offset int
}

// Size lets a reader refuse a file that is too large without reading it.
func (u *upload) Size() int64 { return int64(u.bytes.Length()) }

func (u *upload) Read(into []byte) (int, error) {
	const most = 64 << 10
	size := u.bytes.Length()
	if u.offset == size {
		return 0, io.EOF
	}
	n := js.CopyBytesToGo(into[:min(len(into), most)], u.bytes.Call("subarray", u.offset))
	if u.offset += n; size > 16*most {
		u.host.Call("progress", float64(u.offset)/float64(size))
	}
	return n, u.pause()
}

// download collects a file in slices.
type download struct {
	*pacer
	bytes []byte
}

func (d *download) Write(more []byte) (int, error) {
	d.bytes = append(d.bytes, more...)
	return len(more), d.pause()
}

func uint8Array(bytes []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return array
}

// object is what [toJS] turns into a JavaScript object.
type object = map[string]any

// toJS is js.ValueOf, except that an object's keys always come in the same
// order. The shell compares states as JSON, and rebuilds the controls that differ.
func toJS(value any) js.Value {
	switch v := value.(type) {
	case object:
		result := js.ValueOf(object{})
		for _, key := range slices.Sorted(maps.Keys(v)) {
			result.Set(key, toJS(v[key]))
		}
		return result
	case []any:
		return js.ValueOf(array(v, func(item any) any { return toJS(item) }))
	}
	return js.ValueOf(value)
}

// array turns each item into what [toJS] takes.
func array[T any](items []T, convert func(T) any) []any {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = convert(item)
	}
	return values
}

func same[T any](item T) any { return item }

// arguments is the object that a call takes. A missing entry reads as zero.
type arguments struct{ js.Value }

func (a arguments) text(name string) string {
	if v := a.Get(name); v.Type() == js.TypeString {
		return v.String()
	}
	return ""
}

func (a arguments) number(name string, otherwise float64) float64 {
	if v := a.Get(name); !v.IsUndefined() && !v.IsNull() {
		return js.Global().Call("Number", v).Float()
	}
	return otherwise
}

// whole reads a whole number, held within what an int takes.
func (a arguments) whole(name string, otherwise int) (int, error) {
	x := a.number(name, float64(otherwise))
	if math.IsNaN(x) {
		return 0, errors.New(name + " must be a number")
	}
	return int(min(max(math.Round(x), -1e15), 1e15)), nil
}
