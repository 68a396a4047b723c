package experiment

import (
	"github.com/infotrail/infotrail/scene/internal/panel"
	"github.com/infotrail/infotrail/solver/experiment"
)

func init() { panels["knowledge"] = newKnowledgePanel }

// newKnowledgePanel charts the information in each agent's pulls, averaged over its runs.
func newKnowledgePanel(w inWorld, f *panel.Frame) panel.Panel {
	p := newInformationPanel(w, f, figure{
		name:     "knowledge",
		quantity: experiment.Knowledge,
		headings: []string{"Knowledge put to use", "Knowledge"},
		label:    knowledgeLabel(f.Theme),
	})
	p.barName = ""
	return p
}
