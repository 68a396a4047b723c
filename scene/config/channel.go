package config

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/infotrail/infotrail/scene/model"
	"github.com/infotrail/infotrail/scene/model/channel"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/scene/table"
	"github.com/infotrail/infotrail/solver/shannon"
)

// channelKeys are the keys of which any one picks a point of the curve.
var channelKeys = [...]spec.Key[float64]{
	shannon.Beta: spec.Beta, shannon.Info: spec.Info, shannon.Mean: spec.Mean,
}

// Channel returns the model of a spec of the channel view. Its table is the
// imported one, unless that is nil. Its point is halfway up the curve, unless the
// spec picks one. The cache may be nil.
func Channel(s spec.Spec, imported *table.Matrix, models *model.Cache) (*channel.Model, error) {
	c := channel.TableConfig{Utility: spec.Utility.Of(s), Weights: spec.Prior.Of(s).Weights}
	if imported != nil {
		c.Utility = imported.Utility
		if !spec.Prior.Given(s) || c.Weights == nil && !spec.Prior.Of(s).Flat {
			c.Weights = imported.Prior
		}
	}
	if c.Weights != nil && len(c.Weights) != len(c.Utility) {
		return nil, spec.Prior.Refuse(fmt.Sprintf(
			"it has %d weights, but the table has %d rows; give one for each row, or write flat",
			len(c.Weights), len(c.Utility)))
	}
	t, err := getOrRefuse(models, c, channel.NewTable, spec.Utility.Field)
	if err != nil {
		return nil, err
	}
	for given, key := range channelKeys {
		if key.In(s) {
			point := channel.Config{Table: t, Given: shannon.Given(given), Value: key.Of(s)}
			return getOrRefuse(models, point, channel.New, key.Field)
		}
	}
	halfway := channel.Config{Table: t, Given: shannon.Mean, Value: t.Blind + t.Height()/2}
	return getOrRefuse(models, halfway, channel.New, spec.Utility.Field)
}

// ChannelNames returns a name for each state and each action of a table. The name
// is empty where neither the spec nor the imported table, which may be nil, gives one.
func ChannelNames(
	s spec.Spec, imported *table.Matrix, t *channel.Table,
) (states, actions []string, err error) {
	file := cmp.Or(imported, &table.Matrix{States: spec.States.Of(s), Actions: spec.Actions.Of(s)})
	states, errStates := channelNames(s, spec.States, file.States, t.States())
	actions, errActions := channelNames(s, spec.Actions, file.Actions, t.Actions())
	return states, actions, cmp.Or(errStates, errActions)
}

// channelNames returns so many names: those of a key if the spec gives it, and
// otherwise those of a list.
func channelNames(s spec.Spec, key spec.Key[[]string], list []string, count int) ([]string, error) {
	if key.Given(s) {
		list = key.Of(s)
	}
	names := make([]string, count)
	if copied := copy(names, list); strings.Join(list[copied:], "") != "" {
		return nil, key.Refuse(fmt.Sprintf(
			"it has %d names, but the table has %d; give no more, or leave it empty", len(list), count))
	}
	return names, nil
}
