package scene

import (
	"fmt"

	"github.com/infotrail/infotrail/scene/internal/bandit"
	"github.com/infotrail/infotrail/scene/internal/channel"
	"github.com/infotrail/infotrail/scene/internal/duality"
	"github.com/infotrail/infotrail/scene/internal/experiment"
	"github.com/infotrail/infotrail/scene/internal/learn"
	"github.com/infotrail/infotrail/scene/internal/theory"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/spec"
)

// builders make each view from its input.
var builders = map[string]func(view.Input) (view.View, error){
	"learn":      learn.New,
	"bandit":     bandit.New,
	"experiment": experiment.New,
	"channel":    channel.New,
	"theory":     theory.New,
	"duality":    duality.New,
}

func newView(in view.Input) (view.View, error) {
	if spec.Data.In(in.Spec) && in.Data == nil {
		return awaitingFile(spec.Data.Of(in.Spec)), nil
	}
	if count := len(in.Spec.AllAgents()); count > spec.MaxAgents && spec.Learners.Of(in.Spec) != nil {
		const tooMany = "with your learners there would be %d agents, and the limit is %d; remove one"
		return nil, spec.Agents.Refuse(fmt.Sprintf(tooMany, count, spec.MaxAgents))
	}
	return builders[in.Spec.View().Name](in)
}
