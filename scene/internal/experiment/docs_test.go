package experiment

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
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

// judge returns the claims of a link, each with its cells and its briefest wording.
func judge(t *testing.T, link string) (claims []claim, cells, briefs []string) {
	v := finish(t, link)
	for i, found := range v.findings() {
		s := v.plan.Studies[i]
		for _, c := range found.Claims {
			comparative := " collects more than "
			if c.Quantity == experiment.Info {
				comparative = " needs less information than "
			}
			claims = append(claims, newClaim(view.Units(v.spec), c, s, v.names))
			cells = append(cells, s.Notation)
			briefs = append(briefs, v.names[c.Better]+comparative+v.names[c.Worse])
		}
	}
	return claims, cells, briefs
}

const otherReading = "&under=0&memory=1"

func TestClaimsTables(t *testing.T) {
	t.Parallel()
	checkTable(t, "| Figure |", claimsTable(t))
	checkTable(t, "| Rules |", walkTable(t))
}

func walkTable(t *testing.T) string {
	table := "| Rules | Cells | A random walk | Over Sampling | Over Noisy | Over Greedy |\n"
	table += strings.Repeat("| --- ", 6) + "|\n"
	for _, rules := range [][2]string{{"Default", ""}, {"`under=0&memory=1`", otherReading}} {
		v := finish(t, "preset=trajectory-fig2"+rules[1])
		for i, found := range v.findings() {
			outcome := walk{found.Walk, v.names}.outcome()
			table += fmt.Sprintf("| %s | `%s` | %s |", rules[0], v.plan.Studies[i].Notation, outcome)
			for _, m := range found.Walk {
				table += fmt.Sprintf(" %s (%s) |", prizes.estimate(m.Comparison), prizes.interval(m.Comparison))
			}
			table += "\n"
		}
	}
	return table
}

func claimsTable(t *testing.T) string {
	table := "| Figure | Cells | Claim | Default rules | `under=0&memory=1` |\n"
	table += strings.Repeat("| --- ", 5) + "|\n"
	cell := func(c claim) string {
		interval := c.unit.interval(c.Comparison)
		return fmt.Sprintf("**%s**: %s (%s)%s", verdict(c.Verdict), c.margin(), interval, c.exceptions())
	}
	for figure := 2; figure <= 4; figure++ {
		link := fmt.Sprint("preset=trajectory-fig", figure)
		claims, cells, briefs := judge(t, link)
		others, _, otherBriefs := judge(t, link+otherReading)
		for i, c := range claims {
			second := cell(others[i])
			if otherBriefs[i] != briefs[i] {
				second = otherBriefs[i] + ", " + second // the best collector is another
			}
			const row = "| 2.%d | `%s` | %s | %s | %s |\n"
			table += fmt.Sprintf(row, figure, cells[i], briefs[i], cell(c), second)
		}
	}
	return table
}

// checkTable checks, or rewrites, the first table of docs/claims.md that starts so.
func checkTable(t *testing.T, start, table string) {
	const path = "../../../docs/claims.md"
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
