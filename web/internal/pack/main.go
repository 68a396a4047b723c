// Pack compresses the engine for the site: pack IN.wasm OUT.wasm.gz.
//
// Go's linker cuts a module's data into 100,000 segments so as to leave out
// runs of zeros. Their addresses compress far worse than the zeros would, so
// pack first joins them into one, which saves about 5% of the download.
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: pack IN.wasm OUT.wasm.gz")
	}
	if err := pack(os.Args[1], os.Args[2]); err != nil {
		log.Fatal("pack: ", err)
	}
}

func pack(from, to string) error {
	module, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if module, err = joinData(module); err != nil {
		return err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only for a bad level
	if _, err := w.Write(module); err != nil {
		return err
	}
	if err := w.Close(); err != nil {
		return err
	}
	return os.WriteFile(to, packed.Bytes(), 0o644)
}

// Numbers from the WebAssembly binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errFormat = errors.New("the module is not laid out as Go's linker writes it")

// joinData returns the module with its data in one segment.
func joinData(module []byte) ([]byte, error) {
	if len(module) < headerSize {
		return nil, errFormat
	}
	joined, rest := bytes.Clone(module[:headerSize]), bytes.NewBuffer(module[headerSize:])
	for rest.Len() > 0 {
		id := rest.Next(1)[0]
		section, err := sized(rest)
		if id == dataSection && err == nil {
			section, err = oneSegment(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, err
		}
		joined = append(binary.AppendUvarint(append(joined, id), uint64(len(section))), section...)
	}
	return joined, nil
}

// oneSegment rewrites a data section as one image of memory from address 0.
func oneSegment(section *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(section)
	if err != nil {
		return nil, err
	}
	var memory []byte
	for range count {
		if !bytes.Equal(section.Next(2), []byte{0, i32Const}) {
			return nil, errFormat
		}
		address, err := binary.ReadUvarint(section) // signed, but never negative
		if err != nil || !bytes.Equal(section.Next(1), []byte{end}) {
			return nil, errFormat
		}
		data, err := sized(section)
		if err != nil {
			return nil, err
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...), nil
}

// sized reads a length and that many bytes.
func sized(from *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(from)
	if err != nil || size > uint64(from.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return from.Next(int(size)), nil
}
