package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/cmd/internal/engine"
)

// find returns the object in a list that has a value under a name, or nil.
func find(list any, name, value string) engine.Object {
	objects := list.([]any)
	i := slices.IndexFunc(objects, func(o any) bool { return o.(engine.Object)[name] == value })
	if i < 0 {
		return nil
	}
	return objects[i].(engine.Object)
}

func TestTheAgentsKeyNamesEachParameterAndGivesItsSlider(t *testing.T) {
	t.Parallel()
	key := find(openPage(t, "agents=egreedy:0.3,max&forget=0.02").call("form", nil), "name", "agents")
	if key["value"] != "egreedy:epsilon=0.3,max" {
		t.Errorf("the value is %v", key["value"])
	}
	parameters := find(key["options"], "value", "egreedy")["parameters"]
	epsilon, forget := find(parameters, "name", "epsilon"), find(parameters, "name", "forget")
	if epsilon["default"] != "0.1" || !slices.Contains(epsilon["stops"].([]any), any(0.3)) ||
		forget["default"] != "0.02" {
		t.Errorf("the parameters are %v", parameters)
	}
}

func TestOnlyAgentsThatCanPlayAreOffered(t *testing.T) {
	t.Parallel()
	for link, hasPatrol := range map[string]bool{
		"view=learn": true, "view=experiment&runs=2&kind=row&arms=0.1,0.2": true,
		"view=bandit&runs=3": false, "view=experiment&runs=2&kind=bandit": false,
	} {
		options := find(openPage(t, link).call("form", nil), "name", "agents")["options"]
		if (find(options, "value", "patrol") != nil) != hasPatrol {
			t.Errorf("%s offers %v", link, options)
		}
	}
}

func TestTheStateHasTheMovesOfAGameUntilItEnds(t *testing.T) {
	t.Parallel()
	arms := func(count int) string { return "preset=gamble&arms=0" + strings.Repeat(",1", count-1) }
	for link, want := range map[string]string{
		"preset=you": "left[ArrowLeft]stay[ArrowDown  ]right[ArrowRight]",
		arms(2):      "1[1]2[2]",
		arms(10):     "1[1]2[2]3[3]4[4]5[5]6[6]7[7]8[8]9[9]10[0]",
		arms(11):     "1[]2[]3[]4[]5[]6[]7[]8[]9[]10[]11[]",

		"preset=gamble&cycles=1&pulls=1": "",
		"view=theory":                    "",
	} {
		game, _ := openPage(t, link).object("pause", nil)["game"].(engine.Object)
		moves, _ := game["moves"].([]any)
		var got strings.Builder
		for _, move := range moves {
			fmt.Fprint(&got, move.(engine.Object)["name"], move.(engine.Object)["keys"])
		}
		if got.String() != want {
			t.Errorf("%s has the moves %q, want %q", link, got.String(), want)
		}
	}
}
