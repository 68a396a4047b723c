package spec

import "strings"

// The keys of the experiment view alone.
var (
	Versus = define(Field{
		Name: "versus", Label: "Second world", Group: "World", Type: ListType, Default: "none",
		defining: true,
		Allowed:  "none, or " + World.Allowed,
		Help: "Cells of a second world, charted beside the first. A preset's second world goes " +
			"when you give the first.",
	}, readVersus)
	Baseline = flag(Field{
		Name: "baseline", Label: "Random walk", Group: "Agents", Default: "0",
		Help: "Adds the random walk, which learns nothing, to compare the agents with.",
	})
	Follow = number(Field{
		Name: "follow", Label: "Rate p to follow", Group: "Picture", Default: "0.1", Min: 0, Max: 1,
		tied: true,
		Help: "Where p is a list, rewards against cycles are shown for the p nearest to this.",
	})
	Reveal = number(Field{
		Name: "reveal", Label: "Reveal", Group: "Picture",
		Default: "1", Min: 0, Max: 1, Slider: &Slider{0, 1, 0.05},
		Help: "How much of each chart is drawn, from the left. Verdicts wait for all of it.",
	})
)

var experimentView = View{
	Name: "experiment", Label: "Experiment", Defaults: "runs=30",
	Keys: []*Field{
		Agents.Field, Baseline.Field, Names.Field, Memory.Field, Forget.Field,
		World.Field, Versus.Field, P.Field, Ends.Field, Under.Field, Avoid.Field, Flip.Field,
		Seed.Field, Cycles.Field, Runs.Field, Follow.Field, Reveal.Field,
	},
	Dependents:  map[*Field][]*Field{World.Field: {Versus.Field}},
	NotBorrowed: []*Field{Runs.Field},
	Panels: []Option{
		{Value: "reward", Label: "Reward against cycles"},
		{Value: "percent", Label: "Percentage collected"},
		{Value: "info", Label: "Information"},
		{Value: "claims", Label: "The paper's claims"},
	},
	Layers: []Option{
		{Value: "means", Label: "Means"},
		{Value: "spread", Label: "Error bars"},
		{Value: "verdicts", Label: "Verdicts"},
	},
}

func readVersus(text string) (Pattern, string, error) {
	if strings.EqualFold(text, "none") {
		return nil, "none", nil
	}
	return readPattern(text)
}
