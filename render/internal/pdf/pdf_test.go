package pdf

import (
	"bytes"
	"regexp"
	"testing"

	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene/draw"
)

func encode(t *testing.T, p *draw.Picture) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, p); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func withText(text string) *draw.Picture {
	p := sample.Blank(200, 40, 1)
	p.Front.Text(draw.TextStyle{Font: draw.Font{Size: 12}, Color: draw.Hex(0)}, draw.Pt(5, 20), text)
	return p
}

func TestTheSamePictureGivesTheSameBytes(t *testing.T) {
	t.Parallel()
	p := sample.Sheet(1)
	for i := range 4 { // These grids differ, but their images would have one width.
		p.Front.Grid(draw.Rect{X: 10 * float64(i), W: 8, H: 8}, 4, sample.Ramp(4 + i)[:16])
	}
	first := encode(t, p)
	if !bytes.Contains(first, []byte("/CreationDate (D:19700101000000)")) {
		t.Error("the file depends on the clock")
	}
	for range 5 {
		if !bytes.Equal(encode(t, p), first) {
			t.Fatal("two files differ")
		}
	}
}

func TestDifferentSubsetsHaveDifferentNames(t *testing.T) {
	t.Parallel()
	subset := regexp.MustCompile(`/FontName /[A-Z]{6}\+Inter-Regular\s`)
	one := subset.Find(encode(t, withText("prior")))
	other := subset.Find(encode(t, withText("posterior")))
	if one == nil || other == nil || bytes.Equal(one, other) {
		t.Errorf("the fonts are %q and %q", one, other)
	}
}

func TestAnyTextCanBeWritten(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"\xff", "a\xe2", "🎓", "\uFFFF", "\x00", " ", "\t"} {
		p := withText(text)
		p.Title, p.Description, p.Spec = text, text, text
		if !bytes.HasSuffix(encode(t, p), []byte("%%EOF\n")) {
			t.Errorf("with %q the file has no end", text)
		}
	}
}
