package raster

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"github.com/infotrail/infotrail/scene/draw"
)

// A pixel is the four bytes of an image.RGBA, premultiplied, read as one uint32.
// To multiply all four channels at once, they are spread over the four 16-bit
// lanes of a uint64, where each has room for its product.
const (
	lowBytes = 0x00ff00ff00ff00ff // the low byte of each lane
	halves   = 0x0080008000800080 // 128 in each lane, which makes a division by 256 round
)

// alphaShift is the position of alpha in a pixel, in this machine's byte order.
var alphaShift = bits.TrailingZeros32(binary.NativeEndian.Uint32([]byte{0, 0, 0, opaque}))

// AsPixels returns the memory of pix as pixels.
func AsPixels(pix []byte) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(pix))), len(pix)/4)
}

func premultiply(c draw.Color) uint32 {
	return scale(binary.NativeEndian.Uint32([]byte{c.R, c.G, c.B, opaque}), c.A)
}

// scale multiplies each channel by k/255, rounded.
func scale(pixel uint32, k uint8) uint32 {
	lanes := spread(pixel)*uint64(k) + halves
	lanes += (lanes >> 8) & lowBytes // (x + x/256)/256 is x/255 here.
	return highBytes(lanes)
}

// spread puts each channel of a pixel in the low byte of a lane.
func spread(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & lowBytes }

// highBytes divides each lane by 256, and packs the results into a pixel.
func highBytes(lanes uint64) uint32 {
	lanes = (lanes >> 8) & lowBytes
	return uint32(lanes | lanes>>24)
}

// transparency returns how much shows through a pixel, out of 255.
func transparency(pixel uint32) uint8 {
	return opaque - uint8(pixel>>(alphaShift&31)) // The mask spares a check of the shift.
}

// over lays one pixel on another.
func over(top, bottom uint32) uint32 { return top + scale(bottom, transparency(top)) }
