//go:build readers

package export

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
)

func figure(t *testing.T, sizing scene.Sizing) *draw.Picture {
	t.Helper()
	s, err := scene.Open("at=900&panels=plane", nil)
	if err != nil {
		t.Fatal(err)
	}
	shot, err := sizing.Shot()
	if err != nil {
		t.Fatal(err)
	}
	camera, err := s.Camera(t.Context(), shot, nil)
	if err != nil {
		t.Fatal(err)
	}
	return camera.Still()
}

func TestReadersGiveAFigureItsSizeOnPaper(t *testing.T) {
	t.Parallel()
	pageSize := regexp.MustCompile(`Page size: +(\S+) x (\S+) pts`)
	for sizing, want := range map[scene.Sizing][2]float64{
		{Size: "column"}:             {244.8, 223.2},
		{Size: "slide"}:              {960, 540},
		{Size: "85x60mm", DPI: "72"}: {240.945, 170.079},
		{Size: "640x480"}:            {480, 360},
	} {
		p := figure(t, sizing)
		for format, file := range map[Format][]byte{
			PDF: encode(t, PDF, p), SVG: read(t, encode(t, SVG, p), "rsvg-convert -f pdf"),
		} {
			for i, side := range pageSize.FindStringSubmatch(string(read(t, file, "pdfinfo -")))[1:] {
				if got, _ := strconv.ParseFloat(side, 64); math.Abs(got-want[i]) > 0.01 {
					t.Errorf("%+v as %s has a side of %g pt, want %g", sizing, format, got, want[i])
				}
			}
		}
	}
}

func TestReadersShowAColumnAsItsPNGDoes(t *testing.T) {
	t.Parallel()
	p := figure(t, scene.Sizing{Size: "column"})
	for format, viewer := range map[Format]string{
		PDF: "pdftoppm -r 600 -W 2040 -H 1860 -png -", SVG: "rsvg-convert -w 2040 -h 1860",
	} {
		shown, err := png.Decode(bytes.NewReader(read(t, encode(t, format, p), viewer)))
		if err != nil || shown.Bounds() != image.Rect(0, 0, 2040, 1860) {
			t.Fatalf("%s: %v", format, err)
		}
		if mean, gross := sample.Difference(shown, raster.Render(p)); mean > 2.5 || gross > 0.015 {
			t.Errorf("%s differs by %.2f, and grossly in %.4f", format, mean, gross)
		}
	}

	_, chunk, found := bytes.Cut(encode(t, PNG, p), []byte("pHYs"))
	const perMetre = 23622 // 600 dpi
	if !found || binary.BigEndian.Uint64(chunk) != perMetre<<32|perMetre || chunk[8] != 1 {
		t.Error("the PNG does not state 600 dpi")
	}
}

func TestAPDFHasTheTypeSizeThatIsAskedFor(t *testing.T) {
	t.Parallel()
	file := encode(t, PDF, figure(t, scene.Sizing{Size: "page", TypeSize: "6.5"}))
	// Ticks are 12/13 of ordinary text, so 6 pt. The reader rounds, so it is told to enlarge.
	fonts := string(read(t, file, "pdftohtml -xml -stdout -i -zoom 3 - out"))
	if !strings.Contains(fonts, `size="18"`) {
		t.Errorf("no text is in 6 pt: %.900s", fonts)
	}
}
