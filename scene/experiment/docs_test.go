package experiment

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/claims.md")

func finish(t *testing.T, link string) *View {
	s, err := spec.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	made, err := New(view.Input{Spec: s})
	if err != nil {
		t.Fatal(err)
	}
	v := made.(*View)
	for v.Progress() < 1 {
		v.Work()
	}
	return v
}

func judge(t *testing.T, link string) []claim {
	blocks, _ := finish(t, link).claims()
	return slices.Concat(blocks...)
}

func TestClaimsTableOfTheRandomWalk(t *testing.T) {
	table := "| Rules | Cells | A random walk | Over Sampling | Over Noisy | Over Greedy |\n"
	table += strings.Repeat("| --- ", 6) + "|\n"
	for _, rules := range [][2]string{{"Default", ""}, {"`under=0&memory=1`", "&under=0&memory=1"}} {
		v := finish(t, "preset=trajectory-fig2"+rules[1])
		blocks, _ := v.claims()
		for _, block := range blocks {
			walk, _ := v.walkAgainst(block)
			table += fmt.Sprintf("| %s | `%s` | %s |", rules[0], block[0].study.Pattern, walk.outcome())
			for _, margin := range walk.margins {
				estimate, interval := formatMargin(margin, 1, rewardDecimals)
				table += fmt.Sprintf(" %s (%s) |", estimate, interval)
			}
			table += "\n"
		}
	}
	checkTable(t, "| Rules |", table)
}

func TestClaimsTable(t *testing.T) {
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
	checkTable(t, "| Figure |", table)
}

// checkTable checks, or rewrites, the first table of docs/claims.md that starts so.
func checkTable(t *testing.T, start, table string) {
	const path = "../../docs/claims.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(page), start)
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
