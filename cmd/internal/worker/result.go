package worker

import (
	"io"
	"unsafe"
)

// This file turns a result's numbers into what a browser's message can carry, and back.

const bytesPerNumber = 8

// BytesOf returns the memory of some numbers. Both ends are WebAssembly, so they read it alike.
func BytesOf(numbers []float64) []byte {
	first := (*byte)(unsafe.Pointer(unsafe.SliceData(numbers)))
	return unsafe.Slice(first, len(numbers)*bytesPerNumber)
}

// ReadNumbers undoes [BytesOf].
func ReadNumbers(bytes *io.SectionReader) ([]float64, error) {
	numbers := make([]float64, bytes.Size()/bytesPerNumber)
	_, err := io.ReadFull(bytes, BytesOf(numbers))
	return numbers, err
}
