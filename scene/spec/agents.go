package spec

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/agent"
)

// This file reads the list of agents, and names them.

func agentOptions() []Option { return xslices.Map(agent.Kinds(), agentOption) }

func agentOption(kind agent.Kind) Option {
	help := kind.Help
	if kind.Symbol != "" {
		help += " The paper's " + kind.Symbol + "."
	}
	return Option{Value: kind.Name, Label: kind.Label, Help: help}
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
	return slices.ContainsFunc(agent.Kinds(), func(k agent.Kind) bool {
		return strings.EqualFold(k.Name, nameIn(item))
	})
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

// AgentNames returns the names to show: those given, else the usual ones, with a
// number after each repeat.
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
	numbered := slices.Clone(names)
	seen := map[string]int{}
	for i, name := range names {
		seen[name]++
		if seen[name] > 1 {
			numbered[i] = fmt.Sprintf("%s (%d)", name, seen[name])
		}
	}
	return numbered
}
