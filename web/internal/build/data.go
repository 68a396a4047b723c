package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Codes of WebAssembly's binary format.
const (
	headerSize  = 8 // the magic number and the version
	dataSection = 11
	firstMemory = 0x00 // starts a segment that is copied into memory when the module starts
	i32Const    = 0x41
	end         = 0x0b
)

var errBadModule = errors.New("the linker's output is not a module of the form expected")

// joinData returns a module whose memory starts the same, from one data segment.
//
// Go's linker starts a new segment after every eight zeros, up to 100,000 of them. That makes
// the file shorter, but its gzip 0.19 MB longer, since zeros compress and addresses do not.
func joinData(wasm []byte) ([]byte, error) {
	r := moduleReader{rest: wasm}
	joined := slices.Clone(r.take(headerSize))
	for len(r.rest) > 0 && r.err == nil {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = oneSegment(memory)
		}
		joined = binary.AppendUvarint(joined, id)
		joined = binary.AppendUvarint(joined, uint64(len(section)))
		joined = append(joined, section...)
	}
	return joined, r.err
}

// initialMemory returns what a data section puts in memory, from address 0.
func initialMemory(section []byte) (memory []byte, err error) {
	r := moduleReader{rest: section}
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(firstMemory, i32Const)
		address := int(r.number()) // It is signed, but a positive number reads the same.
		r.expect(end)
		data := r.take(r.number())
		if missing := address + len(data) - len(memory); missing > 0 {
			memory = append(memory, make([]byte, missing)...)
		}
		copy(memory[address:], data)
	}
	return memory, r.err
}

// oneSegment returns a data section that puts some bytes in memory, from address 0.
func oneSegment(memory []byte) []byte {
	const count, address = 1, 0
	section := []byte{count, firstMemory, i32Const, address, end}
	section = binary.AppendUvarint(section, uint64(len(memory)))
	return append(section, memory...)
}

// moduleReader reads a part of a module. After an error it gives only zeros.
type moduleReader struct {
	rest []byte
	err  error
}

func (r *moduleReader) fail() { r.rest, r.err = nil, errBadModule }

func (r *moduleReader) take(n uint64) (taken []byte) {
	if n > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *moduleReader) number() uint64 {
	x, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return x
}

func (r *moduleReader) expect(codes ...byte) {
	if !bytes.Equal(r.take(uint64(len(codes))), codes) {
		r.fail()
	}
}
