//go:build readers

package export

import (
	"bytes"
	"image"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/draw"
	"github.com/infotrail/infotrail/scene/spec"
)

// read pipes a file through an independent reader, which must not complain.
func read(t *testing.T, file []byte, command string) []byte {
	t.Helper()
	args := strings.Fields(command)
	if _, err := exec.LookPath(args[0]); err != nil {
		t.Fatalf("%s is missing: run sudo apt-get install librsvg2-bin poppler-utils", args[0])
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(file), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", command, err, &complaints)
	}
	return out
}

var viewers = map[Format]string{SVG: "rsvg-convert", PDF: "pdftoppm -r 96 -png -"}

func view(t *testing.T, f Format, file []byte) image.Image {
	t.Helper()
	m, err := png.Decode(bytes.NewReader(read(t, file, viewers[f])))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Readers place baselines and thin lines up to a pixel from where raster does.
func checkReaders(t *testing.T, name string, p *draw.Picture) {
	for f := range viewers {
		mean, gross := sample.Difference(view(t, f, encode(t, f, p)), raster.Render(p))
		t.Logf("%s as %s differs by %.2f, and grossly in %.4f", name, f, mean, gross)
		if mean > 2.5 || gross > 0.015 {
			t.Fail()
		}
	}
}

func TestReadersShowThePicture(t *testing.T) {
	t.Parallel()
	checkReaders(t, "the sample", sample.Sheet(3))
}

func TestReadersShowEveryView(t *testing.T) {
	t.Parallel()
	for _, v := range spec.Views {
		s, err := scene.Open("at=900&view="+v.Name, nil)
		if err != nil {
			t.Fatal(err)
		}
		shot := scene.Shot{Width: 3840, Height: 2160, LayoutWidth: 1280}
		camera, err := s.Camera(t.Context(), shot, nil)
		if err != nil {
			t.Fatal(err)
		}
		checkReaders(t, v.Name, camera.Still())
	}
}

func TestReadersOpenHostileGeometry(t *testing.T) {
	t.Parallel()
	for seed := range uint64(8) {
		for f := range viewers {
			view(t, f, encode(t, f, sample.Hostile(seed)))
		}
	}
}

func TestUsersTextStaysTextInPDF(t *testing.T) {
	t.Parallel()
	for _, text := range []string{hostile, "Week 3 🎓 漢字 AVATAR"} {
		p := sample.Blank(600, 40, 1)
		p.Title, p.Description, p.Spec = text, text, text
		style := draw.TextStyle{Font: draw.Font{Size: 12}, Color: draw.Hex(0)}
		p.Front.Text(style, draw.Pt(5, 20), text)
		for reader, times := range map[string]int{"pdftotext - -": 1, "pdfinfo -": 3} {
			if got := string(read(t, encode(t, PDF, p), reader)); strings.Count(got, text) != times {
				t.Errorf("%s reads %q", reader, got)
			}
		}
	}
}

func TestPDFKeepsTransparency(t *testing.T) {
	t.Parallel()
	p := &draw.Picture{Width: 60, Height: 20, Scale: 1}
	half := draw.Hex(0).Fade(0.5)
	p.Back.Box(draw.Style{Fill: half}, draw.Rect{X: 20, W: 20, H: 20}, 0)
	p.Back.Grid(draw.Rect{X: 40, W: 20, H: 20}, 1, []draw.Color{half})
	file := read(t, encode(t, PDF, p), "pdftocairo -png -transp -singlefile -r 96 - -")
	shown, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for x, want := range map[int]uint8{10: 0, 30: half.A, 50: half.A} {
		if _, _, _, alpha := shown.At(x, 10).RGBA(); uint8(alpha>>8) != want {
			t.Errorf("at %d the opacity is %d, want %d", x, alpha>>8, want)
		}
	}
}

func TestPDFTextCanBeSearched(t *testing.T) {
	t.Parallel()
	file := encode(t, PDF, sample.Sheet(1))
	text := string(read(t, file, "pdftotext - -"))
	counts := map[string]int{
		"optimal trajectory": 1, "expected utility U": 1, "ν·exp(βx − Ψ)": 3, "AVATAR": 3,
	}
	for phrase, want := range counts {
		if got := strings.Count(text, phrase); got != want {
			t.Errorf("%q is found %d times, want %d", phrase, got, want)
		}
	}
	fonts := strings.Join(strings.Fields(string(read(t, file, "pdffonts -"))), " ")
	for _, name := range []string{"Inter-Regular", "Inter-SemiBold"} {
		// The last three columns say that it is embedded, is a subset, and maps to Unicode.
		if !strings.Contains(fonts, name+" CID TrueType Identity-H yes yes yes") {
			t.Errorf("%s is not embedded: %s", name, fonts)
		}
	}
}
