package fonts

import (
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestEveryLetterComesBackFromItsParts(t *testing.T) {
	t.Parallel()
	for r := range rune(0x2000) {
		_, covered := Regular().Glyph(r)
		if got := Compose(norm.NFD.String(string(r))); covered && got != string(r) {
			t.Errorf("%c comes back as %+q", r, got)
		}
	}
}

func TestCompose(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"e\u0302\u0323 e\u0323\u0302 ê\u0323 ẹ\u0302": "ệ ệ ệ ệ",
		"Quy\u0303 u\u031Bu":                          "Quỹ ưu",
		"\u0301x\u0304":                               "\u0301x\u0304",
	} {
		if got := Compose(text); got != want {
			t.Errorf("%+q becomes %+q, want %+q", text, got, want)
		}
	}
}
