//go:build readers

package export

import (
	"regexp"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/render/internal/raster"
	"github.com/infotrail/infotrail/render/internal/sample"
	"github.com/infotrail/infotrail/scene/draw"
)

var scripts = []string{
	"Quỹ đạo học tối ưu", "Оптимальное обучение", "最优学习的轨迹", "مسار التعلم الأمثل",
	"מסלול הלמידה", "इष्टतम शिक्षण", "เส้นทางการเรียนรู้", "Week 🎓",
}

// linesPicture has each text on a line of its own, with a halo.
func linesPicture(texts ...string) *draw.Picture {
	p := sample.Blank(300, 40*float64(len(texts)), 3)
	style := draw.TextStyle{Font: draw.Font{Size: 24}, Color: draw.Hex(0), Halo: draw.Hex(0xffcc00)}
	for i, text := range texts {
		p.Front.Text(style, draw.Pt(5, 20+40*float64(i)), text)
	}
	return p
}

func TestReadersShowEveryScript(t *testing.T) {
	t.Parallel()
	for _, text := range scripts {
		p := linesPicture(text)
		want := raster.Render(p)
		_, inked := sample.Difference(want, raster.Render(linesPicture("")))
		for f := range viewers {
			_, wrong := sample.Difference(view(t, f, encode(t, f, p)), want)
			if wrong > inked/4 {
				t.Errorf("%s as %s: %.4f of the pixels differ, and %.4f have ink", text, f, wrong, inked)
			}
		}
	}
}

func TestEveryScriptCanBeFoundInAPDF(t *testing.T) {
	t.Parallel()
	found := string(read(t, encode(t, PDF, linesPicture(scripts...)), "pdftotext - -"))
	for _, text := range scripts {
		if strings.Count(found, text) != 1 {
			t.Errorf("%s is not once in %s", text, found)
		}
	}
}

func TestPDFSubsetsHaveDistinctTags(t *testing.T) {
	t.Parallel()
	subset := regexp.MustCompile(`(?m)^([A-Z]{6})\+Inter-`)
	tags := map[string]bool{}
	for _, text := range scripts {
		p := linesPicture(text)
		bold := draw.TextStyle{Font: draw.Font{Size: 12, Bold: true}, Color: draw.Hex(0)}
		p.Front.Text(bold, draw.Pt(5, 20), text)
		for _, font := range subset.FindAllSubmatch(read(t, encode(t, PDF, p), "pdffonts -"), -1) {
			tags[string(font[1])] = true
		}
	}
	if want := 2 * len(scripts); len(tags) != want {
		t.Errorf("%d subsets have the tags %v", want, tags)
	}
}
