package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestSegmentsJoinWithZerosBetween(t *testing.T) {
	header, other := []byte("\x00asm\x01\x00\x00\x00"), []byte{5, 3, 1, 0, 1}
	// Two segments, out of order: "c" at address 5 and "ab" at 1.
	split := []byte{dataSection, 14, 2, 0, i32Const, 5, end, 1, 'c', 0, i32Const, 1, end, 2, 'a', 'b'}
	whole := []byte{dataSection, 12, 1, 0, i32Const, 0, end, 6, 0, 'a', 'b', 0, 0, 'c'}
	module := slices.Concat(header, other, split, other)
	if got, err := joinData(module); err != nil || !bytes.Equal(got, slices.Concat(header, other, whole, other)) {
		t.Errorf("joined as %v (%v)", got, err)
	}
	if _, err := joinData(module[:len(header)+len(other)+9]); err == nil {
		t.Error("a module cut short was taken")
	}
}
