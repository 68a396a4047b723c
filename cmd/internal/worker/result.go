package worker

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unsafe"

	"github.com/infotrail/infotrail/solver/parallel"
)

// This file turns a result into what a message can carry, and back.

const bytesPerNumber = 8

// bytesOf returns the memory of some numbers. Both ends are WebAssembly, so they read it alike.
func bytesOf(numbers []float64) []byte {
	first := (*byte)(unsafe.Pointer(unsafe.SliceData(numbers)))
	return unsafe.Slice(first, len(numbers)*bytesPerNumber)
}

// EncodeResult returns a result's numbers as bytes, and each error as the number of its
// trial, a space and its message.
func EncodeResult(r parallel.Result) (numbers []byte, errs []string) {
	for trial, err := range r.Errs {
		errs = append(errs, strconv.Itoa(trial)+" "+err.Error())
	}
	return bytesOf(r.Numbers), errs
}

// DecodeResult undoes [EncodeResult].
func DecodeResult(numbers *io.SectionReader, errs []string) (parallel.Result, error) {
	r := parallel.Result{Numbers: make([]float64, numbers.Size()/bytesPerNumber)}
	if _, err := io.ReadFull(numbers, bytesOf(r.Numbers)); err != nil {
		return r, err
	}
	for _, text := range errs {
		number, message, _ := strings.Cut(text, " ")
		trial, err := strconv.Atoi(number)
		if err != nil {
			return r, err
		}
		r.Fail(trial, errors.New(message))
	}
	return r, nil
}
