package main

import (
	"errors"
	"testing"
)

const (
	header    = "\x00asm\x01\x00\x00\x00"
	oneMemory = "\x05\x03\x01\x00\x01"
	custom    = "\x00\x02\x01x"
	// "cd" at address 5 and "ab" at 1. The section's size is padded, as Go's linker has it.
	twoSegments = "\x0b\x8f\x80\x80\x80\x00" + "\x02" +
		"\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x02ab"
	twoPieces = header + oneMemory + twoSegments + custom
)

func TestJoinDataKeepsTheMemoryAndTheOtherSections(t *testing.T) {
	t.Parallel()
	const want = header + oneMemory + "\x0b\x0d\x01\x00\x41\x00\x0b\x07\x00ab\x00\x00cd" + custom
	if got, err := joinData([]byte(twoPieces)); string(got) != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestJoinDataRefusesWhatItCannotRead(t *testing.T) {
	t.Parallel()
	for name, wasm := range map[string]string{
		"cut short":         twoPieces[:len(twoPieces)-len(custom)-1],
		"a passive segment": header + "\x0b\x05\x01\x01\x02ab",
	} {
		if _, err := joinData([]byte(wasm)); !errors.Is(err, errBadModule) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
