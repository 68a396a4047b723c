package channel_test

import (
	"math"
	"testing"

	"github.com/infotrail/infotrail/scene/config"
	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/spec"
)

func modelOf(t *testing.T, link string, models *model.Cache) *channel.Model {
	t.Helper()
	s, err := spec.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	m, err := config.Channel(s, nil, models)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestOnlyANewTableOrPriorTracesTheCurveAgain(t *testing.T) {
	t.Parallel()
	const link = "preset=decision&info=0.1"
	models := model.NewCache()
	first := modelOf(t, link, models)
	for other, want := range map[string]struct{ sameTable, samePoint bool }{
		link + "&states=wet,fine&units=bits": {true, true},
		"preset=decision&info=0.2":           {true, false},
		"preset=decision&beta=0.1":           {true, false},
		link + "&prior=1,2":                  {false, false},
		link + "&utility=2,0;0,1":            {false, false},
	} {
		m := modelOf(t, other, models)
		if (m.Table == first.Table) != want.sameTable || (m == first) != want.samePoint {
			t.Errorf("%s shares the table: %v; the point: %v", other, m.Table == first.Table, m == first)
		}
	}
}

// Without the whole 0.611 nats, a deterministic rule can only guess the likelier state.
func TestRandomisingGainsAllThatIsAboveTheBlindGuess(t *testing.T) {
	t.Parallel()
	m := modelOf(t, "preset=decision&mean=0.9", nil)
	if best, gain := m.BestDeterministic(), m.Gain(); math.Abs(best-0.7)+math.Abs(gain-0.2) > 1e-8 {
		t.Errorf("the best deterministic rule earns %v, and randomising gains %v", best, gain)
	}
}
