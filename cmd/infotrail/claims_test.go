package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/solver/agent"
)

// These tests run the commands that docs/claims.md gives, and look for their results in its tables.

func claimsPage(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/claims.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// checkRow checks that the page has a table row that starts with some cells.
func checkRow(t *testing.T, cells ...string) {
	t.Helper()
	row := "\n| " + strings.Join(cells, " | ") + " |"
	if !strings.Contains(claimsPage(t), row) {
		t.Errorf("docs/claims.md should have the row%s", row)
	}
}

func experimentRows(t *testing.T, arguments string) []map[string]string {
	t.Helper()
	return records(t, printed(t, "experiment "+arguments))
}

// marginText writes a row's margin with its interval.
func marginText(t *testing.T, row map[string]string) string {
	t.Helper()
	text := fmt.Sprintf("%+.1f (%+.1f to %+.1f)",
		value(t, row["margin"]), value(t, row["margin_low"]), value(t, row["margin_high"]))
	return strings.ReplaceAll(text, "-", "−")
}

// wholeText rounds a number below a million, and marks off its thousands.
func wholeText(x float64) string {
	n := int(math.Round(x))
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%d,%03d", n/1000, n%1000)
}

func kindOf(t *testing.T, name string) agent.Kind {
	t.Helper()
	a, err := agent.Parse(name)
	if err != nil {
		t.Fatal(err)
	}
	return a.Kind()
}

func TestClaimsOnTuning(t *testing.T) {
	t.Parallel()
	signs := map[string]string{"better": "✓", "worse": "✗"}
	for _, world := range []string{
		"Three machines", "Two close machines", "Ten rare prizes", "Steady or risky", "The opening row",
	} {
		t.Run(world, func(t *testing.T) {
			t.Parallel()
			// The world's first row on the page has its keys.
			_, rest, _ := strings.Cut(claimsPage(t), "\n| "+world+" | ")
			keys, _, _ := strings.Cut(rest, " |")
			keys = strings.TrimPrefix(strings.Trim(keys, "`"), "none")
			cells := map[string][]string{}
			for _, row := range experimentRows(t, "preset=tuning"+keys+" --pairs") {
				tuned, best, isGiven := strings.Cut(row["against"], ":")
				if !isGiven {
					best = fmt.Sprint(kindOf(t, tuned).Params[0].Default)
				}
				cell := signs[row["verdict"]] + " " + marginText(t, row) + "; " + best
				cells[row["agent"]] = append(cells[row["agent"]], cell)
			}
			for _, name := range []string{"optimist", "gibbs"} {
				own := strings.Join(cells[name], " | ")
				checkRow(t, world, kindOf(t, name).Label, own)
			}
		})
	}
}

func TestClaimsOnRegretOverTime(t *testing.T) {
	t.Parallel()
	const link = "view=bandit&agents=max,noisy,randml,gibbs,egreedy,optimist&runs=300&cycles="
	for _, cycles := range []float64{1e3, 1e4, 1e5} {
		cells := []string{wholeText(cycles)}
		for _, row := range experimentRows(t, fmt.Sprint(link, cycles)) {
			if regret := value(t, row["regret_mean"]); row["agent"] == "optimist" {
				cells = append(cells, fmt.Sprintf("%.1f", regret))
			} else {
				cells = append(cells, wholeText(regret))
			}
		}
		checkRow(t, cells...)
	}
}

func TestClaimsOnNearnessToTheBound(t *testing.T) {
	t.Parallel()
	for _, preset := range []string{"machines", "close", "rare", "risky"} {
		link := "preset=" + preset + "&runs=600&agents="
		rows := slices.Concat(
			experimentRows(t, link+"max,noisy,randml,gibbs,egreedy,softmax"),
			experimentRows(t, link+"ucb,thompson,klucb,imed,optimist"))
		var knowledge []float64
		for _, row := range rows {
			knowledge = append(knowledge, value(t, row["knowledge"]))
		}
		shortfall := func(row map[string]string) float64 {
			return value(t, row["bound"]) - value(t, row["mean"])
		}
		slices.SortFunc(rows, func(a, b map[string]string) int {
			return cmp.Compare(shortfall(b), shortfall(a))
		})
		text := func(row map[string]string) string {
			const rounding = 1e-9
			if shortfall(row) < rounding {
				return "0"
			}
			return fmt.Sprintf("%.2g, %s", shortfall(row), kindOf(t, row["agent"]).Label)
		}
		span := fmt.Sprintf("%.2f to %.2f", slices.Min(knowledge), slices.Max(knowledge))
		checkRow(t, "`"+preset+"`", span, text(rows[0]), text(rows[1]))
	}
}

func TestClaimsOnRarePrizes(t *testing.T) {
	t.Parallel()
	const link = "preset=paper&p=0.01,0.02,0.05,0.1&runs=300" +
		"&agents=uniform,max,noisy,randml,gibbs,optimist,qlearning,patrol"
	rewards, overTheWalk := map[string][]string{}, map[string]string{}
	for _, row := range experimentRows(t, link) {
		p := row["p"]
		rewards[p] = append(rewards[p], wholeText(value(t, row["reward_mean"])))
		if row["agent"] == "randml" {
			overTheWalk[p] = marginText(t, row)
		}
	}
	for _, p := range []string{"0.01", "0.02", "0.05", "0.1"} {
		checkRow(t, p, strings.Join(rewards[p], " | "), overTheWalk[p])
	}
}
