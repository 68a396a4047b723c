package scene_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/infotrail/infotrail/scene"
)

func TestFileNamesTellScenesApart(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		"preset=paper&at=7":               "infotrail-paper-learn-simplex-cycle7",
		"preset=paper&seed=9":             "infotrail-paper-learn-seed9-simplex-cycle0",
		"view=theory":                     "infotrail-three-theory-simplex",
		"view=theory&title=Week 3: Greed": "week-3-greed-theory-simplex",
		"view=theory&title=Quỹ đạo học":   "quỹ-đạo-học-theory-simplex",
		"view=theory&title=最优 学习":         "最优-学习-theory-simplex",
		"view=theory&title=हिन्दी":        "हिन्दी-theory-simplex",
		`view=theory&title=../a\b<|>*?."`: "a-b-theory-simplex",
		"view=theory&title=CON":           "con-theory-simplex",
		"view=theory&title=❤️ …":          "infotrail-three-theory-simplex",
	} {
		s, err := scene.Open(link, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := s.FileName("simplex", s.CycleInName()); got != want {
			t.Errorf("%s is named %q, want %q", link, got, want)
		}
	}
}

func TestALongTitleGivesANameThatFileSystemsTake(t *testing.T) {
	t.Parallel()
	name := open(t, "view=theory&title="+strings.Repeat("学", 120)).FileName()
	if len(name) > 100 || !utf8.ValidString(name) || !strings.HasSuffix(name, "学-theory") {
		t.Errorf("the name is %q", name)
	}
}
