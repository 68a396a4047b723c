package draw

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

var lettersTaken atomic.Int32

// newPhrases returns so many Chinese words of one letter, which have not been drawn before.
func newPhrases(n int) string {
	words := make([]string, n)
	for i := range words {
		words[i] = string('丠' + lettersTaken.Add(1))
	}
	return strings.Join(words, " ")
}

func TestARationSpreadsNewTextOverFrames(t *testing.T) {
	t.Parallel()
	text := "letters " + newPhrases(5*rationEms/2)
	style := TextStyle{Font: Font{Size: 12}}
	isSpace := func(l Letter) bool { return l.Rune == ' ' }
	var ration Ration
	var frames [][]Letter
	for isWhole := false; !isWhole; isWhole = ration.EndFrame() {
		letters, _ := style.TypesetWithin(&ration, nil, Point{}, text)
		frames = append(frames, slices.DeleteFunc(letters, isSpace))
	}
	if len(frames) != 3 {
		t.Errorf("it took %d frames", len(frames))
	}
	whole := slices.DeleteFunc(typeset(text), isSpace)
	for i, letters := range frames {
		if len(letters) <= len("letters") || !slices.Equal(letters, whole[:len(letters)]) {
			t.Errorf("frame %d is not the start of the text, in its place", i)
		}
	}
	if last := frames[len(frames)-1]; len(last) != len(whole) {
		t.Errorf("the last frame has %d letters of %d", len(last), len(whole))
	}
}

func TestARationGivesWayInTheEnd(t *testing.T) {
	t.Parallel()
	ration := Ration{shortFrames: mostShortFrames}
	TextStyle{}.TypesetWithin(&ration, nil, Point{}, newPhrases(2*rationEms))
	if !ration.EndFrame() {
		t.Error("the frame was not whole")
	}
}
