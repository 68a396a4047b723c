package script

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
)

func TestEachDrawHasItsMeanAndVariance(t *testing.T) {
	t.Parallel()
	const draws = 20_000
	const helper = `
def shuffled(items):
    random.shuffle(items)
    return items
`
	// The sample's own fourth moment gives the error of its variance.
	const source = helper + `
xs = [%s for _ in range(%d)]
squares = [pow(x - %v, 2) for x in xs]
print(sum(xs) / len(xs), sum(squares) / len(xs), sum(s * s for s in squares) / len(xs))`
	for draw, want := range map[string]struct{ mean, variance float64 }{
		"random.random()":                                 {0.5, 1.0 / 12},
		"random.uniform(-1, 5)":                           {2, 3},
		"random.gauss(3, 2)":                              {3, 4},
		"random.normalvariate()":                          {0, 1},
		"random.expovariate(4)":                           {0.25, 1.0 / 16},
		"random.gammavariate(0.5, 2)":                     {1, 2},
		"random.gammavariate(9, 0.5)":                     {4.5, 2.25},
		"random.betavariate(2, 6)":                        {0.25, 1.0 / 48},
		"random.betavariate(0.01, 0.03)":                  {0.25, 0.1875 / 1.04},
		"random.randint(1, 6)":                            {3.5, 35.0 / 12},
		"random.randrange(3)":                             {1, 2.0 / 3},
		"random.randrange(10, 0, -4)":                     {6, 32.0 / 3},
		"random.choice([0, 0, 3])":                        {1, 2},
		"random.choices([0, 9, 4], [3, 0, 1])[0]":         {1, 3},
		"random.choices([0, 4], cum_weights=[3, 4])[0]":   {1, 3},
		"sum(random.choices([0, 1], k=4))":                {2, 1},
		"sum(random.sample(range(4), 2))":                 {3, 5.0 / 3},
		"shuffled([0, 1, 2])[2]":                          {1, 2.0 / 3},
		"int(shuffled([0, 1, 2]) == [0, 1, 2])":           {1.0 / 6, 5.0 / 36},
		"[random.seed(1), random.randrange(0, 6, 2)][-1]": {2, 8.0 / 3},
	} {
		var moments []float64
		for word := range strings.FieldsSeq(printedBy(t, fmt.Sprintf(source, draw, draws, want.mean))) {
			moment, _ := strconv.ParseFloat(word, 64)
			moments = append(moments, moment)
		}
		mean, variance, fourth := moments[0], moments[1], moments[2]
		meanErrors := (mean - want.mean) / math.Sqrt(want.variance/draws)
		varianceErrors := (variance - want.variance) / math.Sqrt((fourth-variance*variance)/draws)
		if !(math.Abs(meanErrors) < 4.5 && math.Abs(varianceErrors) < 4.5) {
			t.Errorf("%s has the mean %v and the variance %v, want %v", draw, mean, variance, want)
		}
	}
}
