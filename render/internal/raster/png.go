package raster

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"math"

	"github.com/infotrail/infotrail/render/internal/pace"
	"github.com/infotrail/infotrail/scene/draw"
)

// PNGSignature starts every PNG file.
const PNGSignature = "\x89PNG\r\n\x1a\n"

// SpecHeader starts the iTXt chunk that holds a picture's spec.
const SpecHeader = "infotrail" + plainText

// Values from the PNG specification.
const (
	// plainText follows an iTXt chunk's keyword: no compression, language or translation.
	plainText = "\x00\x00\x00\x00\x00"
	// rgbaFormat ends the IHDR chunk: 8 bits to a channel, RGBA, and the default methods.
	rgbaFormat = "\x08\x06\x00\x00\x00"
	// filterUp starts a row that holds its differences from the row above.
	filterUp = 2
)

// largePicture is the number of pixels above which speed matters more than the file's size.
const largePicture = 1 << 23 // about 4K

// WritePNG writes p as a PNG file, with its resolution, title, description and spec.
//
// It draws and compresses a band at a time. image/png would need the whole
// picture in memory, 256 MB at the largest size, and cannot write text chunks.
func WritePNG(w io.Writer, p *draw.Picture) error {
	if _, err := w.Write(pngHeader(p)); err != nil {
		return err
	}
	width, height := p.Pixels()
	level := zlib.DefaultCompression
	if width*height > largePicture {
		level = zlib.BestSpeed
	}
	var compressed bytes.Buffer
	// No error is possible here, since the level is valid and a buffer takes every write.
	compressor, _ := zlib.NewWriterLevel(&compressed, level)

	pacing := pace.For(w)
	painter := Painter{pacing: pacing}
	band := image.NewRGBA(image.Rect(0, 0, width, min(height, bandHeight)))
	above := make([]byte, band.Stride)
	filtered := make([]byte, 1+band.Stride)
	filtered[0] = filterUp
	for top := 0; top < height; top += bandHeight {
		band.Rect = image.Rect(0, top, width, min(height, top+bandHeight))
		painter.Picture(band, p)
		for y := range band.Rect.Dy() {
			row := band.Pix[y*band.Stride:][:len(above)]
			if p.Background.A < opaque {
				unpremultiply(row)
			}
			for i, value := range row {
				filtered[1+i] = value - above[i]
			}
			copy(above, row)
			_, _ = compressor.Write(filtered)
			if pacing.Stopped() {
				return pacing.Err()
			}
		}
	}
	_ = compressor.Close()

	end := appendChunk(nil, "IDAT", compressed.Bytes())
	end = appendChunk(end, "IEND", nil)
	_, err := w.Write(end)
	return err
}

// pngHeader returns all of the file that comes before the pixels.
func pngHeader(p *draw.Picture) []byte {
	width, height := p.Pixels()
	size := binary.BigEndian.AppendUint32(nil, uint32(width))
	size = binary.BigEndian.AppendUint32(size, uint32(height))
	file := appendChunk([]byte(PNGSignature), "IHDR", append(size, rgbaFormat...))
	if p.DPI > 0 {
		file = appendChunk(file, "pHYs", resolution(p.DPI))
	}
	texts := [...]struct{ header, text string }{
		{SpecHeader, p.Spec},
		{"Title" + plainText, p.Title},
		{"Description" + plainText, p.Description},
	}
	for _, t := range texts {
		if t.text != "" {
			file = appendChunk(file, "iTXt", []byte(t.header+t.text))
		}
	}
	return file
}

// resolution returns the data of a pHYs chunk.
func resolution(dpi float64) []byte {
	const metresPerInch, unitIsMetre = 0.0254, 1
	perMetre := uint32(math.Round(dpi / metresPerInch))
	data := binary.BigEndian.AppendUint32(nil, perMetre)
	data = binary.BigEndian.AppendUint32(data, perMetre)
	return append(data, unitIsMetre)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(file, kind...)
	file = append(file, data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// unpremultiply gives a row of pixels the straight alpha that PNG stores.
func unpremultiply(row []byte) {
	for ; len(row) >= 4; row = row[4:] {
		if alpha := int(row[3]); alpha > 0 && alpha < opaque {
			for i, value := range row[:3] {
				row[i] = uint8((int(value)*opaque + alpha/2) / alpha)
			}
		}
	}
}
