package raster

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"

	"github.com/infotrail/infotrail/scene/draw"
)

// PNGSignature starts every PNG file.
const PNGSignature = "\x89PNG\r\n\x1a\n"

// SpecHeader starts the iTXt chunk that holds a picture's spec: the keyword,
// then no compression, language or translation.
const SpecHeader = "infotrail" + plainText

const plainText = "\x00\x00\x00\x00\x00"

// WritePNG writes p as a PNG file, with its title, description and spec.
//
// It draws and compresses a band at a time. image/png would need the whole
// picture in memory, 256 MB at the largest size, and cannot write text chunks.
func WritePNG(w io.Writer, p *draw.Picture) error {
	width, height := p.Pixels()
	be := binary.BigEndian
	file := []byte(PNGSignature)
	chunk := func(kind string, data []byte) {
		start := len(file) + 4
		file = append(append(be.AppendUint32(file, uint32(len(data))), kind...), data...)
		file = be.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
	}
	const depth, rgba, filterUp = 8, 6, 2
	chunk("IHDR", append(be.AppendUint32(be.AppendUint32(nil, uint32(width)), uint32(height)), depth, rgba, 0, 0, 0))
	for _, text := range [...][2]string{{SpecHeader, p.Spec}, {"Title" + plainText, p.Title}, {"Description" + plainText, p.Description}} {
		if text[1] != "" {
			chunk("iTXt", []byte(text[0]+text[1]))
		}
	}

	effort := zlib.DefaultCompression
	if width*height > 1<<23 {
		effort = zlib.BestSpeed
	}
	var packed bytes.Buffer
	z, _ := zlib.NewWriterLevel(&packed, effort) // the level is valid, and a buffer never fails
	var painter Painter
	band := image.NewRGBA(image.Rect(0, 0, width, min(height, bandHeight)))
	above, line := make([]byte, 4*width), make([]byte, 1+4*width)
	line[0] = filterUp
	for y := 0; y < height; y += bandHeight {
		band.Rect = image.Rect(0, y, width, min(height, y+bandHeight))
		painter.Picture(band, p)
		for i := range band.Rect.Dy() {
			row := band.Pix[i*band.Stride:][:len(above)]
			if p.Background.A < 255 {
				straighten(row)
			}
			for x, v := range row {
				line[1+x] = v - above[x]
			}
			copy(above, row)
			_, _ = z.Write(line)
		}
		// Writing after each band lets w give a page its turn, or cancel.
		if _, err := w.Write(file); err != nil {
			return err
		}
		file = file[:0]
	}
	_ = z.Close()
	chunk("IDAT", packed.Bytes())
	chunk("IEND", nil)
	_, err := w.Write(file)
	return err
}

// straighten undoes premultiplication.
func straighten(row []byte) {
	for ; len(row) >= 4; row = row[4:] {
		if a := int(row[3]); a > 0 && a < 255 {
			for i, v := range row[:3] {
				row[i] = uint8((int(v)*255 + a/2) / a)
			}
		}
	}
}
