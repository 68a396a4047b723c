// Package export writes pictures as files, and reads back the spec that they carry.
package export

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/infotrail/infotrail/render/internal/geom"
	"github.com/infotrail/infotrail/render/pdf"
	"github.com/infotrail/infotrail/render/raster"
	"github.com/infotrail/infotrail/render/svg"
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

// Write writes p in the given format, with its title, description and spec.
func Write(w io.Writer, f Format, p *draw.Picture) error {
	err := checkSize(p)
	switch {
	case err != nil:
	case f == SVG:
		_, err = w.Write(svg.Append(nil, p))
	case f == PNG:
		err = raster.WritePNG(w, p)
	case f == PDF:
		_, err = w.Write(pdf.Encode(p))
	default:
		err = fmt.Errorf("unknown format %q: use svg, png or pdf", string(f))
	}
	return err
}

func checkSize(p *draw.Picture) error {
	side := func(length float64) int { // as Pixels, which would take an absurd length for 1
		if length *= p.Scale; length > 0 {
			return max(1, int(geom.Tame(length)+0.5))
		}
		return 0
	}
	return draw.CheckSize(side(p.Width), side(p.Height))
}

// ErrNotImage is what ReadSpec returns for a file that is neither SVG nor PNG.
var ErrNotImage = errors.New("the file is not an SVG or PNG image")

var (
	errNoSpec  = errors.New("the image holds no scene: Infotrail did not export it, or another program has saved it since")
	errDamaged = errors.New("the PNG file is damaged or cut short")
)

// ReadSpec returns the spec in an SVG or PNG file that Write made.
func ReadSpec(file []byte) (string, error) {
	if chunks, ok := bytes.CutPrefix(file, []byte(raster.PNGSignature)); ok {
		return pngSpec(chunks)
	}
	if !bytes.HasPrefix(bytes.TrimLeft(file, "\uFEFF \t\r\n"), []byte("<")) || !bytes.Contains(file, []byte("<svg")) {
		return "", ErrNotImage
	}
	if spec, ok := svg.Spec(file); ok {
		return spec, nil
	}
	return "", errNoSpec
}

func pngSpec(chunks []byte) (string, error) {
	const framing = 12 // length, kind and checksum
	for len(chunks) >= framing {
		length := uint64(binary.BigEndian.Uint32(chunks))
		if length > uint64(len(chunks)-framing) {
			break
		}
		body, sum := chunks[4:8+length], binary.BigEndian.Uint32(chunks[8+length:])
		if spec, ok := bytes.CutPrefix(body, []byte("iTXt"+raster.SpecHeader)); ok {
			if crc32.ChecksumIEEE(body) != sum {
				break
			}
			return string(spec), nil
		}
		if string(body) == "IEND" {
			return "", errNoSpec
		}
		chunks = chunks[framing+length:]
	}
	return "", errDamaged
}
