//go:build readers

package export

import (
	"bytes"
	"image"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/render/raster"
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

func TestReadersShowThePicture(t *testing.T) { checkReaders(t, "the sample", sample.Sheet(3)) }

func TestReadersShowEveryView(t *testing.T) {
	for _, v := range spec.Views {
		s, err := scene.Open("at=900&view="+v.Name, nil)
		if err != nil {
			t.Fatal(err)
		}
		camera, err := s.Camera(t.Context(), scene.Shot{Width: 3840, Height: 2160, LayoutWidth: 1280}, nil)
		if err != nil {
			t.Fatal(err)
		}
		checkReaders(t, v.Name, camera.Still())
	}
}

func TestReadersOpenHostileGeometry(t *testing.T) {
	for seed := range uint64(8) {
		for f := range viewers {
			view(t, f, encode(t, f, sample.Hostile(seed)))
		}
	}
}

func TestUsersTextStaysTextInPDF(t *testing.T) {
	p := sample.Blank(600, 40, 1)
	p.Title, p.Description, p.Spec = hostile, hostile, hostile
	p.Front.Text(draw.TextStyle{Font: draw.Font{Size: 12}, Color: draw.Hex(0)}, draw.Pt(5, 20), hostile)
	for _, reader := range []string{"pdftotext - -", "pdfinfo -"} {
		if text := string(read(t, encode(t, PDF, p), reader)); !strings.Contains(text, hostile) {
			t.Errorf("%s reads %q", reader, text)
		}
	}
}

func TestPDFTextCanBeSearched(t *testing.T) {
	file := encode(t, PDF, sample.Sheet(1))
	text := string(read(t, file, "pdftotext - -"))
	for phrase, want := range map[string]int{"optimal trajectory": 1, "expected utility U": 1, "ν·exp(βx − Ψ)": 3} {
		if got := strings.Count(text, phrase); got != want {
			t.Errorf("%q is found %d times, want %d", phrase, got, want)
		}
	}
	if fonts := strings.Join(strings.Fields(string(read(t, file, "pdffonts -"))), " "); !strings.Contains(fonts, "CID Type 0C Identity-H yes yes yes") {
		t.Errorf("the font is not embedded: %s", fonts)
	}
}
