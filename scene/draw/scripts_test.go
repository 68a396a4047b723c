package draw

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/writing"
)

// These tests need the system's fonts: `make test-fonts` installs them.

var words = []string{
	"optimal", "AVATAR", "0.53", "(12)", "Quỹ", "to\u0302\u0301i", "обуче\u0301ние",
	"最优学习，轨迹。", "التعلم", "שָׁלוֹם", "क्षत्रिय", "เส้นทางการเรียนรู้", "👩🏽\u200D🔬",
	writing.Isolate("סוכן 2"),
}

func typeset(text string) []Letter {
	letters, _ := TextStyle{Font: Font{Size: 12}}.Typeset(nil, Point{}, text)
	return letters
}

// shapes returns the IDs of what text shows, from the left.
func shapes(text string) (ids []uint64) {
	for _, letter := range typeset(text) {
		if !letter.IsBlank() {
			ids = append(ids, letter.ID)
		}
	}
	return ids
}

func TestEveryScriptHasAFont(t *testing.T) {
	t.Parallel()
	if err := CheckLetters(words...); err != nil {
		t.Errorf("%v: run make test-fonts", err)
	}
}

func TestMissingLettersAreNamed(t *testing.T) {
	t.Parallel()
	err := CheckLetters("学 \u0378\u200D", "a\U0004FFF1\u0378")
	missing, ok := errors.AsType[*MissingLettersError](err)
	if !ok || string(missing.Letters) != "\u0378\U0004FFF1" {
		t.Fatalf("got %v", err)
	}
	if !strings.Contains(err.Error(), "U+0378, U+4FFF1") {
		t.Errorf("the message is %q", err)
	}
}

func TestVietnameseIsTheTypefacesInBothSpellings(t *testing.T) {
	t.Parallel()
	composed := typeset("Quỹ đạo tối ưu")
	if slices.ContainsFunc(composed, func(l Letter) bool { return l.Rune == 0 }) {
		t.Error("another font was used")
	}
	if !slices.Equal(typeset("Quy\u0303 đa\u0323o to\u0302\u0301i u\u031Bu"), composed) {
		t.Error("the spellings look different")
	}
}

func TestArabicJoins(t *testing.T) {
	t.Parallel()
	if joined, apart := shapes("تعلم"), shapes("ت ع ل م"); len(joined) != 1 || len(apart) != 4 {
		t.Errorf("the word has %d parts, and its letters alone %d", len(joined), len(apart))
	}
}

func TestOrderOnTheLine(t *testing.T) {
	t.Parallel()
	// In a phrase the typeface's digits are cut and placed as other letters are, so they
	// have other IDs. A mark of direction makes a phrase of them.
	digits := func(text string) []uint64 { return shapes("\u200F" + text) }
	alef, bet := shapes("א"), shapes("ב")
	for text, want := range map[string][]uint64{
		"אב":                          slices.Concat(bet, alef),
		"א 12 ב":                      slices.Concat(bet, digits("12"), alef),
		"א 12":                        slices.Concat(digits("12"), alef),
		writing.Isolate("א") + " 12":  slices.Concat(alef, shapes("12")),
		writing.Isolate("א 1") + " 2": slices.Concat(digits("1"), alef, shapes("2")),

		writing.Isolate("א") + ", " + writing.Isolate("ב"): slices.Concat(alef, shapes(","), bet),
	} {
		if got := shapes(text); !slices.Equal(got, want) {
			t.Errorf("%+q shows %v, want %v", text, got, want)
		}
	}
}

func TestEmojiHaveTheirOwnColours(t *testing.T) {
	t.Parallel()
	isRed := func(l Letter) bool {
		c := l.Paint(Hex(0))
		return c.R > 200 && c.G < 100
	}
	if !slices.ContainsFunc(typeset("❤\uFE0F"), isRed) || slices.ContainsFunc(typeset("学"), isRed) {
		t.Error("only the heart should be red")
	}
}

// visible returns text without spaces and marks of direction.
func visible(text string) string {
	return strings.NewReplacer(" ", "", "\u200E", "", "\u200F", "").Replace(writing.Bare(text))
}

func TestCutsFitAndKeepClustersWhole(t *testing.T) {
	t.Parallel()
	f := Font{Size: 10}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var chosen []string
		for range 1 + random.IntN(8) {
			chosen = append(chosen, words[random.IntN(len(words))])
		}
		text, width := strings.Join(chosen, " "), 200*random.Float64()
		whole := visible(text)

		short := f.Fit(text, width)
		kept := strings.TrimSuffix(visible(short), "…")
		if f.Width(short) > width || !strings.HasPrefix(whole, kept) ||
			!writing.IsBoundary(whole, len(kept)) || writing.EndIsolate(short) != short {
			t.Errorf("in %.1f, %+q is cut to %+q", width, text, short)
		}

		var joined string
		for _, line := range f.Wrap(text, width) {
			letters := visible(line)
			joined += letters
			isOneCluster := letters == "" || writing.ClusterEnd(letters, 0) == len(letters)
			if f.Width(line) > width && !isOneCluster || !writing.IsBoundary(whole, len(joined)) {
				t.Errorf("in %.1f, %+q has the line %+q", width, text, line)
			}
		}
		if joined != whole {
			t.Errorf("%+q is wrapped as %+q", whole, joined)
		}
	}
}

func BenchmarkWidth(b *testing.B) {
	for name, text := range map[string]string{
		"Latin":   "Thompson sampling has collected 1,204 prizes",
		"Chinese": "汤普森采样 has collected 1,204 prizes",
		"Arabic":  writing.Isolate("الوكيل الأول") + " has collected 1,204 prizes",
	} {
		b.Run(name, func(b *testing.B) {
			Font{Size: 12}.Width(text) // which may look for fonts
			for b.Loop() {
				Font{Size: 12}.Width(text)
			}
		})
	}
}

// BenchmarkNewPhrase shapes and draws text that no cache holds.
func BenchmarkNewPhrase(b *testing.B) {
	typeset("مسار")
	for i := 0; b.Loop(); i++ {
		typeset("مسار التعلم الأمثل " + strconv.Itoa(i))
	}
}
