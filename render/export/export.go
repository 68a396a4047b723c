// Package export writes pictures as files, and reads back the spec that they carry.
package export

import (
	"fmt"
	"io"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/internal/pace"
	"github.com/infotrail/infotrail/render/internal/pdf"
	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/render/internal/svg"
	"github.com/infotrail/infotrail/scene/draw"
)

// Format is a kind of still picture, named by its file extension.
type Format string

// The formats.
const (
	SVG Format = "svg"
	PNG Format = "png"
	PDF Format = "pdf"
)

// Pacer is a writer that wants a turn every so often while its file is drawn, to keep a
// page responsive or to cancel. Every writer of this package gives it those turns.
type Pacer = pace.Pacer

// Write writes p in the given format, with its size on paper, title, description and spec.
func Write(w io.Writer, f Format, p *draw.Picture) error {
	if err := check(p); err != nil {
		return err
	}
	switch f {
	case SVG:
		return svg.Write(w, p)
	case PNG:
		return raster.WritePNG(w, p)
	case PDF:
		return pdf.Write(w, p)
	}
	return fmt.Errorf("unknown format %q: use svg, png or pdf", string(f))
}

// AppendSVG appends the SVG file of p to dst. It suits frames for the screen,
// since it can reuse memory and sets no limit on the size.
func AppendSVG(dst []byte, p *draw.Picture) []byte { return svg.Append(dst, p) }

// check refuses a picture that no file could show as it is.
func check(p *draw.Picture) error {
	if err := checkSize(p); err != nil {
		return err
	}
	return p.CheckLetters()
}

// checkSize refuses a picture that is empty or too large. It does not use
// p.Pixels, which would turn a length of 0, a negative one or NaN into 1 pixel.
func checkSize(p *draw.Picture) error {
	pixels := func(length float64) int {
		if scaled := length * p.Scale; scaled > 0 {
			return max(1, int(geom.Finite(scaled)+0.5))
		}
		return 0
	}
	return draw.CheckSize(pixels(p.Width), pixels(p.Height))
}
