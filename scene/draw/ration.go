package draw

import (
	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw/internal/shaper"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

const (
	// rationEms is how much new text one frame may shape, which takes about 25 ms in a browser.
	rationEms = 48
	// emojiCost is how many times longer an emoji takes than letters of its width.
	emojiCost = 5
	// mostShortFrames ends the wait for a picture with more phrases than the shaper remembers.
	mostShortFrames = 100
)

// Ration spreads the first drawing of much text in other fonts over some frames, so that none
// of them stalls. Phrases that were drawn before cost nothing. A nil Ration has no limit.
type Ration struct {
	spent       int  // in this frame, in font units
	isShort     bool // this frame lacks a phrase
	shortFrames int  // in a row, before this one
}

// EndFrame reports whether the frame had all its text. If not, it should be drawn again.
func (r *Ration) EndFrame() (isWhole bool) {
	if !r.isShort {
		*r = Ration{}
		return true
	}
	*r = Ration{shortFrames: r.shortFrames + 1}
	return false
}

// allows reports whether a phrase may be drawn in this frame. The first new one always may.
func (r *Ration) allows(phrase shaper.Phrase) bool {
	if r == nil || r.shortFrames >= mostShortFrames || shaper.IsDrawn(phrase) {
		return true
	}
	cost := shaper.Width(phrase)
	if writing.IsEmoji(phrase.Text) {
		cost *= emojiCost
	}
	if r.isShort || r.spent > 0 && r.spent+cost > rationEms*fonts.Em {
		r.isShort = true
		return false
	}
	r.spent += cost
	return true
}
