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
func TestReadersShowThePicture(t *testing.T) {
	p := sample.Sheet(3)
	for f := range viewers {
		mean, gross := sample.Difference(view(t, f, encode(t, f, p)), raster.Render(p))
		t.Logf("%s differs by %.2f, and grossly in %.4f", f, mean, gross)
		if mean > 2.5 || gross > 0.015 {
			t.Fail()
		}
	}
}

func TestReadersOpenHostileGeometry(t *testing.T) {
	for seed := range uint64(8) {
		for f := range viewers {
			view(t, f, encode(t, f, sample.Hostile(seed)))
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
