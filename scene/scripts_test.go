package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/writing"
)

func TestRightToLeftNamesAreIsolatedOnlyInPictures(t *testing.T) {
	t.Parallel()
	const first, second = "סוכן 2", "الوكيل الأول ذو الاسم الطويل جدا"
	const names = first + "," + second
	for _, link := range []string{
		"at=50&cycles=50&names=" + names,
		"view=bandit&at=50&cycles=50&runs=20&names=" + names,
		"view=experiment&cycles=50&runs=20&names=" + names,
		"view=channel&states=" + names + "&actions=" + names,
	} {
		s := open(t, link)
		for _, size := range [][2]int{{1280, 720}, {390, 664}} {
			p := still(t, s, size[0], size[1])
			shown := false
			for _, op := range ops(p) {
				shown = shown || writing.HasRightToLeft(op.Text)
				if writing.HasRightToLeft(writing.OutsideIsolates(op.Text)) {
					t.Errorf("%s: %+q has a name outside an isolate", link, op.Text)
				}
			}
			if !shown {
				t.Errorf("%s at %v shows no name", link, size)
			}
		}
		table := s.Table()
		data := fmt.Sprint(table.Head, s.Spec())
		for row := range table.Rows {
			data += fmt.Sprint(row)
		}
		if !strings.Contains(data, first) || writing.Bare(data) != data {
			t.Errorf("%s: the data do not have the names as typed", link)
		}
	}
}
