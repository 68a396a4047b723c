//go:build !js

package shaper

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"

	"github.com/infotrail/infotrail/assets/fonts"
	"github.com/infotrail/infotrail/scene/internal/writing"
)

// systemFonts returns the fonts that are installed. Its first call looks for them.
type systemFonts func() *fontscan.FontMap

func newSystemFonts() systemFonts {
	return sync.OnceValue(func() *fontscan.FontMap {
		installed := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		folder, release := indexFolder()
		defer release()
		// This fails on a system with no fonts, and then every letter is reported as missing.
		_ = installed.UseSystemFonts(folder)
		return installed
	})
}

// indexFolder returns where fontscan may write its index of the fonts, without which it
// finds none. That is the user's cache, or a temporary folder for a user who has no home.
func indexFolder() (folder string, release func()) {
	if cache, err := os.UserCacheDir(); err == nil {
		folder = filepath.Join(cache, "infotrail")
		if isWritable(folder) {
			return folder, func() {}
		}
	}
	folder, _ = os.MkdirTemp("", "infotrail")
	return folder, func() { _ = os.RemoveAll(folder) }
}

func isWritable(folder string) bool {
	if os.MkdirAll(folder, 0o755) != nil {
		return false
	}
	trial, err := os.MkdirTemp(folder, "")
	return err == nil && os.Remove(trial) == nil
}

// weight chooses and shapes the faces of one weight.
type weight struct {
	system   systemFonts
	value    font.Weight
	typeface *font.Face
	faces    map[*font.Font]*font.Face // the system's, with any variable weight set
	tooLight map[*font.Face]bool       // those that stand in for a bold which is not installed
	shaper   shaping.HarfbuzzShaper    // remembers one face for each font, so weights cannot share it
}

func newWeight(system systemFonts, typeface *fonts.Face, value font.Weight) *weight {
	face, err := font.ParseTTF(strings.NewReader(typeface.File))
	if err != nil {
		panic(err) // The file is part of the program.
	}
	return &weight{
		system: system, value: value, typeface: face,
		faces: map[*font.Font]*font.Face{}, tooLight: map[*font.Face]bool{},
	}
}

// faceFor returns a face that can draw all of a cluster, or nil.
func (w *weight) faceFor(cluster string, script language.Script) *font.Face {
	if canDraw(w.typeface, cluster) {
		return w.typeface
	}
	families := []string{fontscan.SansSerif, fontscan.Emoji}
	if writing.IsEmoji(cluster) {
		families = []string{fontscan.Emoji, fontscan.SansSerif}
	}
	system := w.system()
	for _, family := range families {
		// A family may have no bold, and then a query for bold passes over it.
		for _, value := range []font.Weight{w.value, font.WeightNormal} {
			system.SetQuery(fontscan.Query{Families: []string{family}, Aspect: font.Aspect{Weight: value}})
			system.SetScript(script)
			for _, r := range cluster {
				if face := system.ResolveFace(r); face != nil && canDraw(face, cluster) {
					return w.inWeight(face.Font)
				}
			}
		}
	}
	return nil
}

func canDraw(face *font.Face, cluster string) bool {
	for _, r := range cluster {
		if writing.IsInvisible(r) {
			continue
		}
		if id, found := face.NominalGlyph(r); !found || !isDrawable(face, id) {
			return false
		}
	}
	return true
}

// inWeight returns the face of a system font that is nearest to the weight.
func (w *weight) inWeight(f *font.Font) *font.Face {
	if w.faces[f] == nil {
		face := font.NewFace(f)
		face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(w.value)}})
		_, aspect := w.system().FontMetadata(f)
		staysLight := aspect.Weight <= font.WeightMedium && len(face.Coords()) == 0 // not variable
		w.faces[f] = face
		w.tooLight[face] = w.value > font.WeightMedium && staysLight
	}
	return w.faces[f]
}
