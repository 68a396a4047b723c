package export

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"

	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/render/internal/svg"
)

// ErrNotImage is what ReadSpec returns for a file that is neither SVG nor PNG.
var ErrNotImage = errors.New("the file is not an SVG or PNG image")

var (
	errNoSpec = errors.New("the image holds no scene: " +
		"Infotrail did not export it, or another program has saved it since")
	errDamaged = errors.New("the PNG file is damaged or cut short")
)

// ReadSpec returns the spec in an SVG or PNG file that Write made.
func ReadSpec(file []byte) (string, error) {
	if chunks, isPNG := bytes.CutPrefix(file, []byte(raster.PNGSignature)); isPNG {
		return pngSpec(chunks)
	}
	if !isSVG(file) {
		return "", ErrNotImage
	}
	if spec, ok := svg.Spec(file); ok {
		return spec, nil
	}
	return "", errNoSpec
}

func isSVG(file []byte) bool {
	file = bytes.TrimLeft(file, "\uFEFF \t\r\n")
	return bytes.HasPrefix(file, []byte("<")) && bytes.Contains(file, []byte("<svg"))
}

// pngSpec finds the spec among the chunks of a PNG file. A chunk is the length
// of its data, its kind, the data, and a checksum of the kind and the data.
func pngSpec(chunks []byte) (string, error) {
	const (
		field   = 4         // the size of each of the length, the kind and the checksum
		framing = 3 * field // all of a chunk but its data
	)
	for len(chunks) >= framing {
		length := uint64(binary.BigEndian.Uint32(chunks))
		if length > uint64(len(chunks)-framing) {
			break
		}
		kindAndData := chunks[field : 2*field+length]
		checksum := binary.BigEndian.Uint32(chunks[2*field+length:])
		if spec, ok := bytes.CutPrefix(kindAndData, []byte("iTXt"+raster.SpecHeader)); ok {
			if crc32.ChecksumIEEE(kindAndData) != checksum {
				break
			}
			return string(spec), nil
		}
		if string(kindAndData) == "IEND" {
			return "", errNoSpec
		}
		chunks = chunks[framing+length:]
	}
	return "", errDamaged
}
