package experiment

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/view"
)

var update = flag.Bool("update", false, "rewrite the table in docs/claims.md")

func judge(t *testing.T, link string) []claim {
	s, err := spec.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	made, err := New(view.Input{Spec: s})
	if err != nil {
		t.Fatal(err)
	}
	v := made.(*View)
	for _, study := range v.plan {
		if err := study.Job.Run(context.Background(), 2, nil); err != nil {
			t.Fatal(err)
		}
	}
	blocks, _ := v.claims()
	return slices.Concat(blocks...)
}

func TestClaimsTable(t *testing.T) {
	const path = "../../docs/claims.md"
	table := "| Figure | Cells | Claim | Default rules | `under=0&memory=1` |\n| --- | --- | --- | --- | --- |\n"
	cell := func(c claim) string {
		estimate, interval := c.margin(c.Comparison, 1)
		text := fmt.Sprintf("**%s**: %s %s (%s)", verdict(c.Comparison), estimate, c.unit("nats"), interval)
		if but := c.exceptions(); but != "" {
			text += "; " + but
		}
		return text
	}
	for figure := 2; figure <= 4; figure++ {
		link := fmt.Sprint("preset=trajectory-fig", figure)
		other := judge(t, link+"&under=0&memory=1")
		for i, c := range judge(t, link) {
			second := cell(other[i])
			if other[i].brief != c.brief {
				second = other[i].brief + ", " + second // the best collector is another
			}
			table += fmt.Sprintf("| 2.%d | `%s` | %s | %s | %s |\n", figure, c.study.Pattern, c.brief, cell(c), second)
		}
	}
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(page), "| Figure |")
	_, after, _ := strings.Cut(rest, "\n\n")
	want := before + table + "\n" + after
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if string(page) != want {
		t.Errorf("%s is out of date; run this test with -update. Its table should be:\n%s", path, table)
	}
}
