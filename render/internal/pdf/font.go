package pdf

import (
	"bytes"
	"hash/crc32"
	"strings"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/draw"
)

// font is a face that the page uses. fpdf embeds only the glyphs of its runes.
type font struct {
	face *fonts.Face
	text []byte // all that is written in it
}

// setFont chooses the face and size in which these letters will be written.
func (pg *page) setFont(face *fonts.Face, size float64, letters []draw.Letter) {
	f := pg.fonts[face.Name]
	if f == nil {
		f = &font{face: face}
		pg.fonts[face.Name] = f
		pg.doc.AddUTF8FontFromBytes(f.family(), "", []byte(face.File)) // fpdf writes on this copy.
	}
	f.text = append(f.text, textOf(letters)...)
	pg.doc.SetFont(f.family(), "", size)
}

// family is what fpdf knows the font by. In the file, fpdf puts "utf8" before
// it. "utf8tag" has seven bytes, as has the tag that markAsSubset writes in its place.
func (f *font) family() string { return "tag" + strings.ToLower(f.face.Name) }

// markAsSubset renames the font in a finished file as PDF requires of a subset,
// such as "KQZBTA+Inter-Regular". Without a tag of its own, a program that
// merges figures may use one figure's glyphs for all. The name keeps its length,
// so the offsets in the file stay right.
func (f *font) markAsSubset(file []byte) []byte {
	const (
		tagLength = 6
		letters   = 26
		mentions  = 3 // in the font, its descendant and its descriptor, all before any user's text
	)
	hash := crc32.ChecksumIEEE([]byte(f.face.Name + string(f.text)))
	var tag []byte
	for range tagLength {
		tag = append(tag, byte('A'+hash%letters))
		hash /= letters
	}
	oldName := "/utf8" + f.family()
	newName := "/" + string(tag) + "+" + f.face.Name
	return bytes.Replace(file, []byte(oldName), []byte(newName), mentions)
}
