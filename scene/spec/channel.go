package spec

// The keys of the channel view alone.
var (
	States = names(Field{
		Name: "states", Label: "States", Group: "Problem", Max: MaxTableSide,
		fallback: "states=", tied: true, defining: true,
		Help: "Names for the rows of the table. Leave one empty to number it.",
	})
	Actions = names(Field{
		Name: "actions", Label: "Actions", Group: "Problem", Max: MaxTableSide,
		fallback: "actions=", tied: true, defining: true,
		Help: "Names for the columns of the table. Leave one empty to number it.",
	})
)

var channelView = View{
	Name: "channel", Label: "Value of information", Input: UtilityTable,
	Keys: []*Field{
		Utility.Field, Prior.Field, States.Field, Actions.Field,
		Beta.Field, Info.Field, Mean.Field, Axes.Field,
		Data.Field, Checksum.Field, NamesColumn.Field,
	},
	Dependents: map[*Field][]*Field{
		Utility.Field: {Prior.Field, States.Field, Actions.Field},
		Data.Field:    {Prior.Field, States.Field, Actions.Field},
	},
	Panels: []Option{
		{Value: "table", Label: "Utility table"},
		{Value: "plane", Label: "(I, U) plane"},
		{Value: "rule", Label: "Optimal rule"},
		{Value: "gibbs", Label: "Gibbs rule"},
	},
	Layers: []Option{
		{Value: "curve", Label: "Value of information"},
		{Value: "optimum", Label: "Optimal rule"},
		{Value: "gibbs", Label: "Gibbs rule"},
		{Value: "deterministic", Label: "Deterministic rules"},
	},
}
