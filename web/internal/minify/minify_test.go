package minify

import (
	"strings"
	"testing"
)

func TestPaddingGoesAndMeaningStays(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, source, want string }{
		{
			"comments.js",
			"// one\n/** two\n * three */\nfunction f(/** four */ a) {\n\n  return 'x://y';\n}\n",
			"function f(n){return\"x://y\"}\n",
		},
		{"template.js", "show(`a\n  // ${b}\n`);\n", "show(`a\n  // ${b}\n`);\n"},
		{"licensed.js", "// Copyright\n\n\t// Runs.\n\trun();\n", "// Copyright\nrun();\n"},
		{"style.css", "/* one */\np {\n  margin: 0px;\n}\n", "p{margin:0}\n"},
		{"index.html", "<p>\n  // text\n", "<p>\n  // text\n"},
	} {
		if got, err := File(c.name, []byte(c.source)); err != nil || string(got) != c.want {
			t.Errorf("%s: got %q, %v", c.name, got, err)
		}
	}
}

func TestAMistakeNamesItsLine(t *testing.T) {
	t.Parallel()
	for name, source := range map[string]string{"a.js": "f();\nf(;", "a.css": "p {}\np { margin"} {
		_, err := File(name, []byte(source))
		if err == nil || !strings.Contains(err.Error(), name+":2:") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
