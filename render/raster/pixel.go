package raster

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"github.com/infotrail/infotrail/scene/draw"
)

// A pixel is the four bytes of an image.RGBA, premultiplied, read as one word.

func words(pix []byte) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(pix))), len(pix)/4)
}

// Arithmetic spreads the channels over four lanes of 16 bits.
const lanes, halves = 0x00ff00ff00ff00ff, 0x0080008000800080

var alphaShift = bits.TrailingZeros32(binary.NativeEndian.Uint32([]byte{0, 0, 0, 255}))

func premultiply(c draw.Color) uint32 {
	return scale(binary.NativeEndian.Uint32([]byte{c.R, c.G, c.B, 255}), c.A)
}

// scale multiplies the four channels by k/255, rounded, in one multiplication.
func scale(pixel uint32, k uint8) uint32 {
	x := (uint64(pixel)|uint64(pixel)<<24)&lanes*uint64(k) + halves
	x = (x + x>>8&lanes) >> 8 & lanes
	return uint32(x | x>>24)
}

// clearness returns how much shows through a pixel.
func clearness(pixel uint32) uint8 { return ^uint8(pixel >> (alphaShift & 31)) }

func over(top, bottom uint32) uint32 { return top + scale(bottom, clearness(top)) }
