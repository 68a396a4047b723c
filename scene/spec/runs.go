package spec

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/world"
)

// Limits on a simulation.
const (
	MaxAgents = 8
	MaxCycles = 10_000_000
	MaxRuns   = 10_000
)

// The keys that say what is simulated.
var (
	Agents = define(Field{Name: "agents", Label: "Agents", Group: "Agents", Type: AgentsType, Default: "max,noisy,randml", defining: true,
		Options: agentOptions(),
		Allowed: fmt.Sprintf("up to %d of %s, separated by commas, each with any parameters after colons, as in egreedy:0.1 or max:forget=0.02",
			MaxAgents, strings.Join(optionValues(agentOptions()), ", ")),
		Help: "Who forages. Each has its own copy of the world, with the same luck."}, readAgents)
	Names = names(Field{Name: "names", Label: "Names", Group: "Agents", Max: MaxAgents, tied: true,
		Help: "Names to show for the agents, in their order. Leave one empty to keep it."})
	Memory = number(Field{Name: "memory", Label: "Starting counts", Group: "Agents", Default: "0", Min: 0, Max: 1e6,
		Help: "Counts on every prize level that an agent's memory starts with."})
	Forget = number(Field{Name: "forget", Label: "Forgetting", Group: "Agents", Default: "0", Min: 0, Max: 1,
		Help: "How fast old counts fade, for agents with no forget parameter of their own."})

	World = define(Field{Name: "world", Label: "Cells", Group: "World", Type: ListType, Default: "0.8,0.8,0,0.4x2,0.9x2", defining: true,
		Allowed: fmt.Sprintf("1 to %d cells separated by commas, each a rate from 0 to 1 (or p) with any prize after an x, as in 0.4x2", world.MaxCells),
		Help:    "Each cell's chance of gaining a prize in a cycle, and the prize: 0.4x2 is 40% and 2. A negative prize is a penalty."},
		readPattern)
	P = numbers(Field{Name: "p", Label: "Rate p", Group: "World", Default: "0.1", Min: 0, Max: 1, defining: true,
		Help: "The rate of the cells written as p. An experiment takes a list."}, 1, 32)
	Ends = choice(Field{Name: "ends", Label: "Ends", Group: "World", Default: "walls", defining: true,
		Options: []Option{{Value: "walls", Label: "Walls"}, {Value: "ring", Label: "Ring"}},
		Help:    "A wall leaves the agent in place; a ring wraps round."})
	Under = flag(Field{Name: "under", Label: "Prizes appear under the agent", Group: "World", Default: "1", defining: true,
		Help: "Whether the cell where the agent stands can gain a prize."})
	Avoid = number(Field{Name: "avoid", Label: "Prizes avoid the hunter", Group: "World", Default: "0", Min: 0, Max: 1, Slider: &Slider{0, 1, 0.05}, defining: true,
		Help: "Cat and mice: how strongly prizes learn to keep away from where the agent hunts."})
	Flip = integer(Field{Name: "flip", Label: "Flip after cycle", Group: "World", Default: "0", Min: 0, Max: MaxCycles, defining: true,
		Help: "The row of cells is mirrored after this cycle. 0 is never."})

	Seed = integer(Field{Name: "seed", Label: "Seed", Group: "Run", Default: "43", Min: 0, Max: 1<<53 - 1,
		Help: "Fixes all the luck, so the same link always shows the same run."})
	Cycles = integer(Field{Name: "cycles", Label: "Cycles", Group: "Run", Default: "3000", Min: 1, Max: MaxCycles,
		Help: "The length of a run."})
	Runs = integer(Field{Name: "runs", Label: "Runs", Group: "Run", Default: "1", Min: 1, Max: MaxRuns,
		Help: "How many independent runs each agent makes. The learn view shows up to 1,000 as a cloud."})
)

func agentOptions() []Option {
	var options []Option
	for _, kind := range agent.Kinds() {
		help := kind.Help
		if kind.Symbol != "" {
			help += " The paper's " + kind.Symbol + "."
		}
		for _, p := range kind.Params {
			help += fmt.Sprintf(" %s (%s): %s", p.Name, Format(p.Default), p.Help)
		}
		options = append(options, Option{Value: kind.Name, Label: kind.Label, Help: help})
	}
	return options
}

// agentItems splits a list of agents. Its separator may also stand between an
// agent's parameters or inside a number, as in anneal:temperature=0,5, cooling=50.
func agentItems(text string) []string {
	text, separator := listSeparator(text)
	pieces := strings.Split(text, separator)
	if separator == " " {
		pieces = strings.Fields(text)
	}
	var list []string
	start := 0
	for end := 1; end <= len(pieces); end++ {
		if end == len(pieces) || startsAgent(pieces[end], separator) {
			item := strings.Join(pieces[start:end], separator)
			list = append(list, strings.Trim(item, itemPadding))
			start = end
		}
	}
	return list
}

// startsAgent reports whether a piece of a list is meant as an agent, even a
// misspelt one, and not as more parameters of the agent before it.
func startsAgent(piece, separator string) bool {
	if separator == " " { // which also stands between the words of a parameter
		return namesAgent(piece)
	}
	name := nameIn(piece)
	first, _ := utf8.DecodeRuneInString(name)
	return name == "" || unicode.IsLetter(first) && !strings.Contains(name, "=")
}

// nameIn returns what stands before an agent's parameters.
func nameIn(item string) string {
	name, _, _ := strings.Cut(strings.Trim(item, itemPadding), ":")
	return name
}

// namesAgent reports whether an item of the list begins with a known agent.
func namesAgent(item string) bool {
	return slices.ContainsFunc(agent.Kinds(), func(k agent.Kind) bool { return strings.EqualFold(k.Name, nameIn(item)) })
}

func readAgents(text string) ([]agent.Config, string, error) {
	list := agentItems(text)
	if len(list) == 0 || len(list) > MaxAgents {
		return nil, "", fmt.Errorf("%d agents are not allowed", len(list))
	}
	agents := make([]agent.Config, len(list))
	for i, item := range list {
		var err error
		if agents[i], err = agent.Parse(item); err != nil {
			if namesAgent(item) {
				err = completeError{err} // the fault is in its parameters
			}
			return nil, "", err
		}
		list[i] = agents[i].String()
	}
	return agents, strings.Join(list, ","), nil
}

// WorldConfig returns the world of s, with the given rate in the cells written as p.
func (s Spec) WorldConfig(p float64) world.Config {
	return world.Config{
		Cells: World.Of(s).Cells(p), Ring: Ends.Of(s) == "ring", Under: Under.Of(s), Avoid: Avoid.Of(s), Flip: Flip.Of(s),
	}
}

// AgentNames returns the names to show: those given, else the usual ones, with
// twins numbered.
func (s Spec) AgentNames(usual []string) []string {
	shown := Numbered(usual)
	for i, name := range Names.Of(s) {
		if name != "" && i < len(shown) {
			shown[i] = name
		}
	}
	return shown
}

// Numbered returns the names with a number after each that has come before.
func Numbered(names []string) []string {
	numbered, seen := slices.Clone(names), map[string]int{}
	for i, name := range names {
		if seen[name]++; seen[name] > 1 {
			numbered[i] = fmt.Sprintf("%s (%d)", name, seen[name])
		}
	}
	return numbered
}

// HasPlayer reports whether the user moves one of the agents.
func (s Spec) HasPlayer() bool {
	return slices.ContainsFunc(Agents.Of(s), agent.Config.IsYou)
}

// MidGame reports whether the user moves one of the agents, and has moves left to make.
func (s Spec) MidGame() bool { return s.HasPlayer() && len(Moves.Of(s)) < Cycles.Of(s) }
