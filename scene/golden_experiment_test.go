package scene_test

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/experiment"
)

// experimentNumbers returns each agent's results in each world. The lines of
// golden.txt also pin the digits in the agent's name, in the cells and in p.
func experimentNumbers(t *testing.T, s spec.Spec) (numbers []float64) {
	c, err := config.Experiment(s, spec.Panels.Of(s), study.Never)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := study.New(nil, c)
	if err != nil {
		t.Fatal(err)
	}
	for plan.Progress() < 1 {
		plan.Work()
	}
	for _, r := range plan.Rows() {
		if s.OnBandit() || s.IsStudy() {
			knowledge := r.Stat(experiment.Knowledge).Mean
			numbers = append(numbers, r.Value, r.Reward.Mean, r.Regret.Mean, knowledge, r.Margin.High)
			continue
		}
		names := fmt.Sprintln(c.Common.Agents[r.Agent].Label(), r.Notation, pinnedRate(r.Rates[0]))
		numbers = append(numbers, digitsOfNames(names)...)
		for _, stat := range []experiment.Stat{r.Reward, r.Percent, r.Info} {
			numbers = append(numbers, pinnedStat(stat)...)
		}
	}
	return numbers
}

// pinnedRate writes 0.05 as 1/20, as the golden lines have it.
func pinnedRate(p float64) string {
	if n := math.Round(1 / p); n > 1 && p == 1/n {
		return fmt.Sprint("1/", n)
	}
	return fmt.Sprint(p)
}

func digitsOfNames(names string) (numbers []float64) {
	for _, text := range regexp.MustCompile(`[\d.]+`).FindAllString(names, -1) {
		x, _ := strconv.ParseFloat(text, 64)
		numbers = append(numbers, x)
	}
	return numbers
}

// pinnedStat rounds a mean to three digits and its deviation to two, but neither
// to less than a whole number. A mean of 1,000 or more is pinned as its two groups of digits.
func pinnedStat(stat experiment.Stat) []float64 {
	round := func(x float64, digits int) float64 {
		if x >= math.Pow10(digits) {
			return math.RoundToEven(x)
		}
		return spec.Round(x, digits)
	}
	mean, sd := round(stat.Mean, 3), round(stat.SD, 2)
	if mean >= 1000 {
		return []float64{math.Floor(mean / 1000), math.Mod(mean, 1000), sd}
	}
	return []float64{mean, sd}
}
