package experiment

import (
	"fmt"

	"github.com/infotrail/infotrail/scene/internal/layout"
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/scene/internal/view"
	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/scene/model/study"
	"github.com/infotrail/infotrail/solver/agent"
)

// panels holds the builder of each panel. A panel is shown once for each world.
var panels = view.Panels[inWorld]{}

// inWorld is what a panel is built from: the view, and the study of one of its worlds.
type inWorld struct {
	view     *View
	index    int
	study    study.Study
	findings []study.Findings // of every world
}

// tabbed is a panel with a short name for the tab of its turn.
type tabbed interface{ tab() string }

// Arrange returns each panel in each world, over a note on the runs and the rules.
func (v *View) Arrange(f *panel.Frame) layout.Arrangement {
	f.Theme.AssignLooks(xslices.Map(v.plan.Common.Agents, agent.Config.String))
	a := layout.Arrangement{Slots: v.slots(f), Footer: newNotePanel(v, f)}
	isChartOverPairs := len(a.Slots) == 2 && v.showsPanel(pairsName)
	if !v.spec.OnBandit() || v.spec.IsStudy() || isChartOverPairs { // a bandit's others simply flow
		a.Wide = v.wide
	}
	return a
}

// slots returns the first panel in every world, then the second, and so on. A
// builder returns nil where its panel has nothing to show.
func (v *View) slots(f *panel.Frame) (slots []layout.Slot) {
	findings := v.findings()
	var byWorld [][]layout.Slot
	for i, s := range v.plan.Studies {
		byWorld = append(byWorld, panels.Slots(inWorld{v, i, s, findings}, f, v.spec))
	}
	for i := range byWorld[0] {
		for world, all := range byWorld {
			slot := all[i]
			slot.Name = slotName(slot.Name, world)
			if p, ok := slot.Panel.(tabbed); ok {
				slot.Label = p.tab()
			}
			if len(byWorld) > 1 {
				slot.Label += fmt.Sprint(" ", world+1)
			}
			if slot.Panel != nil {
				slots = append(slots, slot)
			}
		}
	}
	return slots
}

// findings returns what each world's runs make of the paper's claims.
func (v *View) findings() []study.Findings {
	return xslices.Map(v.plan.Studies, func(s study.Study) study.Findings {
		return v.plan.Findings(s, v.plan.Claimed...)
	})
}

// slotName returns the name of a panel in a world. The IDs of its handles start with it.
func slotName(panel string, world int) string { return fmt.Sprint(panel, "-", world) }

// wide puts the charts over the claims. The charts of one quantity stand side by
// side, or one above the other where more than two quantities are charted. A
// parameter study stands beside its comparisons.
func (v *View) wide(shown layout.Shown) panel.Panel {
	const chartAspect, claimsAspect = 1.3, 4
	const studyWeight = 1.5
	const chartsWeight = 10 // so that the claims take little more than they need
	inEachWorld := func(name string) (all []panel.Panel) {
		for world := range v.plan.Studies {
			all = append(all, shown.Panel(slotName(name, world)))
		}
		return all
	}
	worlds := float64(len(v.plan.Studies))
	group, aspect := layout.Row, chartAspect*worlds
	if len(v.charted) > 2 {
		group, aspect = layout.Column, chartAspect/worlds
	}
	var charts []panel.Panel
	for _, option := range v.spec.View().Panels {
		if option.Value != claimsName && option.Value != pairsName {
			charts = append(charts, group(inEachWorld(option.Value)...))
		}
	}
	pairs := inEachWorld(pairsName)
	if v.spec.IsStudy() && worlds == 1 {
		return layout.Row(layout.Weight(studyWeight, layout.Row(charts...)), pairs[0])
	}
	return layout.Column(
		layout.Weight(chartsWeight, layout.Grid(aspect, charts...)),
		layout.Grid(claimsAspect, append(inEachWorld(claimsName), pairs...)...),
	)
}
