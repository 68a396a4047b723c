package writing

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/segmenter"
)

func clusters(text string) (all []string) {
	for text != "" {
		end := ClusterEnd(text, 0)
		all, text = append(all, text[:end]), text[end:]
	}
	return all
}

func TestClusters(t *testing.T) {
	t.Parallel()
	for _, marked := range []string{
		"t|o\u0302\u0301|i", "क्ष|त्रि|य", "น้ำ|เรี|ย|น", "שָׁ|ל|וֹ|ם", "\u1112\u1161\u11A8|습",
		"👩🏽\u200D🔬|🇻🇳|🇹🇭|1\uFE0F\u20E3|❤\uFE0F", "a|\xff|b",
	} {
		want := strings.Split(marked, "|")
		if got := clusters(strings.Join(want, "")); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoCutIsInsideOneOfUnicodesClusters(t *testing.T) {
	t.Parallel()
	const text = "مُعَلِّم می\u200Cخواهم শিক্ষার্থী கற்றல் ಕಲಿಕೆ പഠിതാവ് ඉගෙනීම သင်ယူခြင်း " +
		"ការសិក្សា ການຮຽນນຳ སློབ་སྦྱོང ｶﾞ か\u3099 葛\U000E0100 🏴\U000E0067\U000E0062\U000E007F"
	var reference segmenter.Segmenter
	reference.Init([]rune(text))
	start := 0
	for graphemes := reference.GraphemeIterator(); graphemes.Next(); {
		grapheme := string(graphemes.Grapheme().Text)
		for i := 1; i < len(grapheme); i++ {
			if IsBoundary(text, start+i) {
				t.Errorf("%+q is cut after %d bytes", grapheme, i)
			}
		}
		start += len(grapheme)
	}
}

func TestLastBreak(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ fits, rest, want string }{
		{"one two thr", "ee", "one two"},
		{"a verylongwo", "rd", "a"},
		{"oneword", "only", ""},
		{"最优学", "习", "最优学"},
		{"最优学习", "。轨迹", "最优学"},
		{"最优（", "学习）", "最优"},
		{"算法UC", "B1", "算法"},
		{"최적 학습의 궤", "적", "최적 학습의"},
		{"ก เส้นทางการเรีย", "นรู้", "ก เส้นทางการ"},
		{"เส้นทางที่ดี การเรี", "ยน", "เส้นทางที่ดี"},
	} {
		if got := c.fits[:LastBreak(c.fits+c.rest, len(c.fits))]; got != c.want {
			t.Errorf("%s|%s ends with %q, want %q", c.fits, c.rest, got, c.want)
		}
	}
}

func TestDirection(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]bool{
		"": false, "UCB שלום": false, "3 שלום UCB": true, "(مرحبا)": true, "٣ runs": false,
		Isolate("שלום") + " 12": false,
	} {
		if RunsRightToLeft(text) != want {
			t.Errorf("%+q runs the wrong way", text)
		}
	}
	if name := "学习 UCB"; Isolate(name) != name {
		t.Error("a left-to-right name was changed")
	}
}

func TestLinesKeepTheirParagraphsDirection(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ lines, want []string }{
		{[]string{"ניסוי", "UCB שני."}, []string{"ניסוי", "\u200FUCB שני."}},
		{[]string{"Try", "שלום now."}, []string{"Try", "\u200Eשלום now."}},
		{[]string{"\u2068סוכן", "שני\u2069 won"}, []string{Isolate("סוכן"), Isolate("שני") + " won"}},
	} {
		KeepDirection(strings.Join(c.lines, " "), c.lines)
		if !slices.Equal(c.lines, c.want) {
			t.Errorf("got %+q, want %+q", c.lines, c.want)
		}
	}
}
