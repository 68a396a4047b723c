package main

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/spec"
)

// flat returns all the numbers of a JSON value.
func flat(t *testing.T, v any) []float64 {
	switch v := v.(type) {
	case float64:
		return []float64{v}
	case string:
		return []float64{value(t, v)}
	case []any:
		var all []float64
		for _, item := range v {
			all = append(all, flat(t, item)...)
		}
		return all
	}
	return nil
}

func TestSolveAgainstClosedForms(t *testing.T) {
	t.Parallel()
	type want = map[string][]float64
	inf, ln2 := math.Inf(1), math.Ln2
	// At β = ln 3, two outcomes worth 0 and 1 have the measure (¼, ¾).
	beta, info := math.Log(3), 0.25*math.Log(0.5)+0.75*math.Log(1.5)
	quarter := want{
		"beta": {beta}, "psi": {ln2}, "phi": {-ln2 / beta}, "mean": {0.75}, "info": {info},
		"measure": {0.25, 0.75},
	}
	channel := want{"beta": {beta}, "mean": {0.75}, "info": {info}, "rule": {0.75, 0.25, 0.25, 0.75},
		"marginal": {0.5, 0.5}, "gap": {0},
		"measure": {0.375, 0.125, 0.125, 0.375}}
	for flags, want := range map[string]want{
		fmt.Sprint("--utility=0,1 --beta=", beta):                 quarter,
		fmt.Sprint("--utility=0,1 --info=", info):                 quarter,
		"--utility=0;1 --prior=7,7 --mean=0,75":                   quarter,
		"--data=- --mean=3/4":                                     quarter,
		"--family=Binary --centre=0.5 --halfwidth=0.5 --mean=75%": quarter,
		fmt.Sprint("--utility -1,0 --branch lower --info ", info): {"beta": {-beta}, "mean": {-0.75}},
		"--utility -1,1 --beta -2":                                {"mean": {-math.Tanh(2)}},
		"--utility=0,1,1 --info=5": {
			"beta": {inf}, "psi": {inf}, "info": {math.Log(1.5)}, "measure": {0, 0.5, 0.5},
		},
		"--utility=1,2 --beta=-inf":           {"beta": {-inf}, "mean": {1}},
		"--utility=-1,1 --alpha=2 --beta=0.5": {"mean": {0.5}, "info": {0.125}},
		"--family=interval --beta=2 --density=0": {
			"mean": {1/math.Tanh(2) - 0.5}, "psi": {math.Log(math.Sinh(2) / 2)},
			"density": {1 / math.Sinh(2)},
		},
		"--family=gaussian --mean=-1 --density=0": {
			"beta": {0.5}, "info": {-math.Log(2*math.Pi*math.E) / 2}, "density": {1 / math.Sqrt(2*math.Pi)},
		},
		"--utility=0,1 --measure=3,1": {
			"given_mean": {0.25}, "shortfall": {0.5}, "waste": {info}, "support": {0.25}, "gauge": {1},
			"polar": {-2, 2},
		},
		// This ball is the whole simplex, which reaches ¾ one way and ¼ the other.
		"--utility=0,1 --prior=3,1 --measure=1,1 --info=9": {
			"support": {0.75}, "distance_there": {1.0 / 3}, "distance_back": {1}, "boundary": {0, 1},
		},
		"--utility=0,1 --prior=3,1 --measure=1,1 --info=9 --from=0,1": {
			"distance_there": {2}, "distance_back": {2.0 / 3},
		},
		"--utility=0,1 --prior=1,2 --unnormalised --beta=2 --measure=2,2": {
			"conjugate": {2 * math.Expm1(2)}, "measure": {1, 2 * math.Exp(2)}, "given_info": {2*ln2 - 1},
		},
		fmt.Sprint("--utility=1,0;0,1 --beta=", beta): channel,
		fmt.Sprint("--utility=1,0;0,1 --info=", info): channel,
		"--utility=1,0;0,1 --mean=0.75":               channel,
		fmt.Sprint("--utility=1,0;0,1 --prior=1,3 --gibbs --beta=", beta): {
			"rule": channel["rule"], "marginal": {0.375, 0.625},
		},
		"--utility=1,0;0,1 --measure=1,3;3,1": {
			"mean": {0.25}, "info": {info}, "shortfall": {0.5},
		},
	} {
		const file = "\xff\xfe0\x00\r\x00\n\x001\x00" // 0 and 1, in UTF-16
		var got map[string]any
		solved := try(t, "solve --json "+flags, file)
		if err := json.Unmarshal([]byte(solved.out), &got); err != nil {
			t.Fatalf("%s: %v: %s", flags, err, solved.err)
		}
		for name, numbers := range want {
			if !slices.EqualFunc(flat(t, got[name]), numbers, near) {
				t.Errorf("%s: %s is %v, want %v", flags, name, got[name], numbers)
			}
		}
	}
}

func TestSolveAsText(t *testing.T) {
	t.Parallel()
	want := `beta       inf
psi        inf
phi        -1
mean       1
info       ` + spec.Format(math.Ln2) + `
measure    0.5,0;
           0,0.5
status     saturated
rule       1,0;
           0,1
marginal   0.5,0.5
gap        0
converged  true
states     rain, sun
actions    coat, hat
`
	got := imported(t, "solve --data=- --beta=inf",
		"state;prior;coat;hat\nrain;0,5;1;0\nsun;0,5;0;1\n").out
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestSolveCurve(t *testing.T) {
	t.Parallel()
	points := records(t, printed(t, "solve --utility=1,0;0,1 --curve"))
	if len(points) < 10 || points[0]["mean"] != "0.5" || points[len(points)-1]["mean"] != "1" {
		t.Fatalf("got %v", points)
	}
	for _, p := range points[:len(points)-1] {
		u := value(t, p["mean"])
		want := math.Ln2 + u*math.Log(u) + (1-u)*math.Log(1-u)
		if !near(value(t, p["info"]), want) || p["converged"] != "true" {
			t.Errorf("got %v, want the information %v", p, want)
		}
	}
	var objects []map[string]any
	err := json.Unmarshal([]byte(printed(t, "solve --utility=1,0;0,1 --curve --json")), &objects)
	if err != nil || len(objects) != len(points) {
		t.Errorf("as JSON: %d points, %v", len(objects), err)
	}
}

func TestSolveDeterministic(t *testing.T) {
	t.Parallel()
	means := map[string]string{}
	for _, rule := range records(t, printed(t, "solve --utility=1,0;0,1 --deterministic")) {
		means[rule["actions"]] = rule["mean"]
	}
	if got := fmt.Sprint(means); got != "map[1 1:0.5 1 2:1 2 1:0 2 2:0.5]" {
		t.Errorf("got %s", got)
	}
}

func TestSolvePath(t *testing.T) {
	t.Parallel()
	// An optimal path from β = 1 to 2, with its rows in reverse.
	file := "cycle,info,mean\n"
	psi := func(beta float64) float64 { return math.Log(math.Cosh(beta)) }
	for i := 1000; i >= 0; i-- {
		beta := 1 + float64(i)/1000
		file += fmt.Sprintf("%d,%v,%v\n", i, beta*math.Tanh(beta)-psi(beta), math.Tanh(beta))
	}
	got := records(t, imported(t, "solve --family=binary --path=-", file).out)[0]
	for name, bound := range map[string]float64{"mean": psi(2) - psi(1), "info": psi(2)/2 - psi(1)} {
		if !near(value(t, got[name+"_bound"]), bound) ||
			math.Abs(value(t, got[name+"_integral"])-bound) > 1e-3 {
			t.Errorf("got %v, want the %s integral near its bound %v", got, name, bound)
		}
	}

	const link = "cycles=300&runs=2"
	paths := records(t, imported(t, "solve --path=- --spec="+link, printed(t, "run "+link)).out)
	for _, p := range paths {
		if len(paths) != 6 || value(t, p["mean_integral"]) >= value(t, p["mean_bound"]) ||
			value(t, p["info_integral"]) < value(t, p["info_bound"]) {
			t.Errorf("of %d paths, one is %v", len(paths), p)
		}
	}
	refused := try(t, "solve --utility=0,1 --path=-", "reward\n1\n")
	if !strings.Contains(refused.err, "column headed mean") {
		t.Errorf("got %+v", refused)
	}
}
