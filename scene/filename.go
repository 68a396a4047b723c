package scene

import (
	"cmp"
	"path"
	"strconv"
	"strings"
	"unicode"

	"github.com/infotrail/infotrail/scene/spec"
)

// FileName returns a name, without an extension, that tells a file of this scene from those
// of others: its title, imported file or preset, its view, any seed that is not the
// preset's, and the given details. It holds only letters, digits and hyphens, so that every file
// system, shell and LaTeX takes it.
func (s *Scene) FileName(details ...string) string {
	file := spec.Data.Text(s.spec)
	subject := cmp.Or(
		slug(spec.Title.Of(s.spec)),
		slug(strings.TrimSuffix(file, path.Ext(file))),
		slug("infotrail "+spec.Preset.Text(s.spec)),
	)
	parts := []string{subject}
	if view := s.spec.View().Name; !strings.HasSuffix(subject, "-"+view) {
		parts = append(parts, view)
	}
	if !s.spec.Same(s.spec.Unedited(), spec.Seed.Field) {
		parts = append(parts, "seed"+spec.Seed.Text(s.spec))
	}
	for _, detail := range details {
		if word := slug(detail); word != "" {
			parts = append(parts, word)
		}
	}
	return strings.Join(parts, "-")
}

// CycleInName returns the playhead as a detail for [Scene.FileName], or "" if there is none.
func (s *Scene) CycleInName() string {
	if _, plays := s.Playback(); !plays {
		return ""
	}
	return "cycle" + strconv.Itoa(s.clock.cycle)
}

// slug returns the first words of text, in any script, in lower case and joined by hyphens.
func slug(text string) string {
	const mostBytes = 80 // File systems allow 255 for the whole name.
	var name []byte
	inWord := false
	for _, r := range strings.ToLower(text) {
		isKept := unicode.IsLetter(r) || unicode.IsNumber(r) || inWord && unicode.IsMark(r)
		if isKept && len(name) >= mostBytes {
			break
		}
		if isKept && !inWord && len(name) > 0 {
			name = append(name, '-')
		}
		if isKept {
			name = append(name, string(r)...)
		}
		inWord = isKept
	}
	return string(name)
}
