package fonts

import "testing"

func TestEveryGlyphHasClosedContours(t *testing.T) {
	t.Parallel()
	ids := map[uint64]bool{}
	for _, face := range []*Face{Regular(), Semibold()} {
		if em := face.font.UnitsPerEm(); em != Em {
			t.Errorf("%s has an em of %d", face.Name, em)
		}
		for i := range face.glyphs {
			glyph := &face.glyphs[i]
			if ids[glyph.ID] {
				t.Errorf("%s repeats the ID %d", face.Name, glyph.ID)
			}
			ids[glyph.ID] = true
			for _, contour := range glyph.Outline() {
				if contour.Segments[len(contour.Segments)-1].End != contour.Start {
					t.Errorf("glyph %d of %s has an open contour", i, face.Name)
				}
			}
		}
	}
}

func TestCapitalsRiseToCapHeight(t *testing.T) {
	t.Parallel()
	glyph, _ := Regular().Glyph('H')
	top, bottom := 0, -Em
	for _, segment := range glyph.Outline()[0].Segments {
		top = min(top, segment.End.Y)
		bottom = max(bottom, segment.End.Y)
	}
	if top != -CapHeight || bottom != 0 {
		t.Errorf("H reaches from %d to %d", top, bottom)
	}
}

func TestWeightsCoverTheSameRunes(t *testing.T) {
	t.Parallel()
	for r := rune(-1); r <= 0x10100; r++ {
		_, inRegular := Regular().Glyph(r)
		_, inSemibold := Semibold().Glyph(r)
		if inRegular != inSemibold {
			t.Errorf("only one weight has %U", r)
		}
	}
}

func TestKerningIsTheFonts(t *testing.T) {
	t.Parallel()
	face := Regular()
	for _, pair := range [][2]rune{{'A', 'V'}, {'T', 'o'}, {'Г', 'о'}, {'A', 'V'}} {
		left, _ := face.Glyph(pair[0])
		right, _ := face.Glyph(pair[1])
		if got := face.Kern(left, right); got >= 0 || got != face.readKerning(left, right) {
			t.Errorf("%c is kerned by %d", pair, got)
		}
	}
}
