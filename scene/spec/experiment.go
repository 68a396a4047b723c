package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/typed"
)

// MaxValues is the most values that a parameter study tries.
const MaxValues = 32

// The keys of the experiment view alone.
var (
	Kind = choice(Field{
		Name: "kind", Label: "Kind of world", Group: "World", defining: true,
		Options: []Option{{Value: "row", Label: "Row of cells"}, {Value: "bandit", Label: "Bandit"}},
		Help:    "Where the agents play. Unless given, it is a bandit if there are arms.",
	})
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
	Against = define(Field{
		Name: "against", Label: "Compare with", Group: "Agents", Type: ChoiceType, Default: "auto",
		tied: true, fallback: "against=",
		Allowed: "auto, or one of the agents",
		Help: "The agent that the others are held against, run by run. Auto takes the first, but " +
			"in a parameter study holds each untuned agent against each tuned one.",
	}, readAgainst)
	Vary = set(Field{
		Name: "vary", Label: "Parameters to vary", Group: "Parameter study", Default: "none",
		defining: true, fallback: "vary=none",
		Options: parameterOptions(agent.Kinds()),
		Help: "Puts a parameter, such as epsilon, along the x-axis. Each agent varies the first " +
			"of these that it has, and an agent with none is a level line.",
	})
	Values = numbers(Field{
		Name: "values", Label: "Values to try", Group: "Parameter study",
		Default: "0.002,0.005,0.01,0.02,0.05,0.1,0.2,0.5,1,2", Min: 0, Max: 1e9,
		defining: true, fallback: "values=",
		Help: "The values of the varied parameters. Each skips those that are out of its range.",
	}, 2, MaxValues)
	Bars = choice(Field{
		Name: "bars", Label: "Error bars", Group: "Picture", Default: "sd",
		Options: []Option{
			{Value: "sd", Label: "Standard deviation"},
			{Value: "ci", Label: "95% interval of the mean"},
		},
		Help: "A deviation shows how runs differ, and an interval how well their mean is known. " +
			"A parameter study shows intervals unless this is given.",
	})
	Follow = number(Field{
		Name: "follow", Label: "Rate p to follow", Group: "Picture", Default: "0.1", Min: 0, Max: 1,
		tied: true,
		Help: "Where p is a list, rewards against cycles, paired comparisons and a parameter study " +
			"are shown for the p nearest to this.",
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
		Agents.Field, Baseline.Field, Against.Field, Names.Field, Memory.Field, Forget.Field,
		Kind.Field, Arms.Field, Levels.Field,
		World.Field, Versus.Field, P.Field, Ends.Field, Under.Field, Avoid.Field, Flip.Field,
		Vary.Field, Values.Field,
		Seed.Field, Cycles.Field, Runs.Field, Bars.Field, Follow.Field, Reveal.Field,
	},
	Dependents:  map[*Field][]*Field{World.Field: {Versus.Field}},
	NotBorrowed: []*Field{Runs.Field},
	Panels: []Option{
		{Value: "regret", Label: "Regret"},
		{Value: "knowledge", Label: "Knowledge"},
		{Value: "reward", Label: "Reward against cycles"},
		{Value: "percent", Label: "Percentage collected"},
		{Value: "info", Label: "Information"},
		{Value: "study", Label: "Parameter study"},
		{Value: "claims", Label: "The paper's claims"},
		{Value: "pairs", Label: "Paired comparisons"},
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

// readAgainst returns nil for auto.
func readAgainst(text string) (*agent.Config, string, error) {
	if strings.EqualFold(text, "auto") {
		return nil, "auto", nil
	}
	a, err := agent.Parse(text)
	if name := typed.OneLine(text); err != nil && name != "" && !namesAgent(text) {
		a, err = agent.Script(agent.Code{Name: name}, nil), nil // It may be a user's learner.
	}
	return &a, a.String(), err
}

// parameterOptions lists the parameters of some kinds of agent, each once, with forget last.
func parameterOptions(kinds []agent.Kind) (options []Option) {
	params := xslices.Map(kinds, func(k agent.Kind) []agent.Param { return k.Params })
	for _, p := range append(slices.Concat(params...), agent.Forget) {
		if !slices.Contains(optionValues(options), p.Name) {
			options = append(options, Option{Value: p.Name, Label: p.Name, Help: p.Label, Extra: true})
		}
	}
	return options
}

// OnBandit reports whether the agents of an experiment play a bandit.
func (s Spec) OnBandit() bool { return Kind.Of(s) == "bandit" }

// IsStudy reports whether an experiment is a parameter study.
func (s Spec) IsStudy() bool { return len(Vary.Of(s)) > 0 }

// BuiltInAgents returns the agents, and after them the random walk if an experiment's baseline
// adds it.
func (s Spec) BuiltInAgents() []agent.Config {
	walk, _ := agent.Parse("uniform")
	addsWalk := s.View().Has(Baseline.Field) && Baseline.Of(s)
	if agents := Agents.Of(s); !addsWalk || slices.Contains(agents, walk) {
		return agents
	}
	return append(slices.Clone(Agents.Of(s)), walk)
}

// experimentOptions returns those of a key's options that suit the experiment of s.
func (s Spec) experimentOptions(f *Field) []Option {
	switch f {
	case Panels.Field:
		return s.experimentPanels()
	case Vary.Field:
		return parameterOptions(xslices.Map(s.AllAgents(), agent.Config.Kind))
	case Against.Field:
		options := []Option{{Value: "auto", Label: "Auto"}}
		for _, a := range s.AllAgents() {
			if !slices.Contains(optionValues(options), a.String()) {
				options = append(options, Option{Value: a.String(), Label: a.Label()})
			}
		}
		return options
	}
	return experimentView.Options(f)
}

func (s Spec) experimentPanels() []Option {
	named := func(names ...string) []Option {
		return xslices.Filter(experimentView.Panels, func(o Option) bool {
			return slices.Contains(names, o.Value)
		})
	}
	switch {
	case s.IsStudy():
		return named("study", "pairs")
	case s.OnBandit():
		return named("regret", "knowledge", "reward", "pairs")
	}
	pairs := named("pairs")[0]
	pairs.Extra = true
	return append(named("reward", "percent", "info", "claims"), pairs)
}

// settleExperiment fills in the values that depend on other keys, given the keys of the preset.
func (s Spec) settleExperiment(preset source) error {
	isBandit := Arms.Given(s) || Arms.In(s) && !World.Given(s)
	s.imply(builtIn("kind=row"))
	if isBandit {
		s.imply(builtIn("kind=bandit"))
	}
	if s.OnBandit() {
		// The runs are those of the bandit view. A row's preset lends only its agents.
		if preset[Arms.Field].text == "" {
			preset.remove(Cycles.Field, Runs.Field)
		}
		defaults := builtIn(banditView.Defaults)
		for f := range defaults {
			if preset[f].text != "" {
				defaults[f] = preset[f]
			}
		}
		s.imply(defaults)
	}
	if err := s.expandSet(Vary, Vary.Options); err != nil {
		return err
	}
	if s.IsStudy() {
		s.imply(builtIn("bars=ci"))
	}
	if _, err := expand(Panels.Of(s), s.experimentPanels()); err != nil && !Panels.Given(s) {
		s.values.remove(Panels.Field) // the preset's panels are for another sort of experiment
	}
	return s.settleAgainst()
}

// imply sets those of some values whose keys are not given.
func (s Spec) imply(implied source) {
	for f, v := range implied {
		if !f.Given(s) {
			s.values[f] = v
		}
	}
}

// settleAgainst finds the agent to compare with: the one named, or else the first of its kind.
func (s Spec) settleAgainst() error {
	named, agents := Against.Of(s), s.AllAgents()
	if named == nil || slices.Contains(agents, *named) {
		return nil
	}
	_, namesScript := named.Code()
	for _, a := range agents {
		if a.String() == named.String() || !namesScript && a.Kind().Name == named.Kind().Name {
			s.values[Against.Field] = value{a.String(), &a}
			return nil
		}
	}
	all := strings.Join(xslices.Map(agents, agent.Config.String), ", ")
	return Against.Refuse(fmt.Sprintf("%s is not among the agents, which are %s", named, all))
}
