package scene_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/spec"
)

// channelNumbers returns, for each cell of the table: its state's number and prior, its
// action's number, its utility, and its chances in the optimal and the Gibbs rule.
func channelNumbers(t *testing.T, s spec.Spec) (numbers []float64) {
	m, err := config.Channel(s, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	states, actions, err := config.ChannelNames(s, nil, m.Table)
	if err != nil {
		t.Fatal(err)
	}
	for m.Progress() < 1 {
		m.Work()
	}
	for state, row := range m.Utility() {
		for action, utility := range row {
			numbers = append(appendNumberOf(numbers, states, state), m.Prior()[state])
			numbers = append(appendNumberOf(numbers, actions, action), utility,
				m.Rules.Optimal.Prob[state][action], m.Rules.Gibbs.Prob[state][action])
		}
	}
	return numbers
}

// appendNumberOf appends the number of a state or an action: its place if it has no
// name, its name if that is a number, and otherwise nothing.
func appendNumberOf(numbers []float64, names []string, i int) []float64 {
	if names[i] == "" {
		return append(numbers, float64(i+1))
	}
	if x, err := strconv.ParseFloat(strings.ReplaceAll(names[i], "−", "-"), 64); err == nil {
		return append(numbers, x)
	}
	return numbers
}
