package spec

// MaxFileName is the most characters of a file's name, or of a heading, that a link holds.
const MaxFileName = 200

// Data marks a scene that shows an imported file. A link cannot hold the file,
// so whatever opens the link must ask for it.
var Data = text(Field{
	Name: "data", Label: "Imported file", Max: MaxFileName, tied: true, defining: true,
	Help: "The name of the imported file that the scene shows. The page and the command ask " +
		"for it.",
})

// Checksum tells that file from another of the same name.
var Checksum = text(Field{
	Name: "checksum", Label: "Checksum", Max: 16, tied: true,
	Help: "A digest of that file's numbers, written on import. A file with another one is " +
		"taken only when it is given, with a remark.",
})

// The keys that say which column of that file is read as what.
var (
	RewardColumn = column("reward", "holds the rewards")
	AgentColumn  = column("agent", "tells the agents apart")
	RunColumn    = column("run", "tells the runs apart")
	CycleColumn  = column("cycle", "numbers the cycles")
	NamesColumn  = column("names", "names the states")
)

func column(role, purpose string) Key[string] {
	return text(Field{
		Name: role + "-column", Label: "Column of the " + role, Max: MaxFileName, tied: true,
		Help: "The column of the imported file that " + purpose +
			": its heading, its number, or none.",
	})
}

// SimulationKeys are the keys of the learn view that say what to simulate, and
// so mean nothing beside imported rewards.
var SimulationKeys = []*Field{
	Agents.Field, Memory.Field, Forget.Field,
	World.Field, P.Field, Ends.Field, Under.Field, Avoid.Field, Flip.Field,
	Seed.Field, Cycles.Field, Runs.Field, Moves.Field,
}

// RewardKeys are the keys whose values suit one set of imported rewards and not the next.
var RewardKeys = []*Field{
	Lens.Field, Horizon.Field, Window.Field, Prior.Field, Strength.Field,
	Names.Field, Run.Field, Axes.Field, At.Field,
}

// ColumnKeys are the keys that choose a file's columns.
var ColumnKeys = []*Field{
	RewardColumn.Field, AgentColumn.Field, RunColumn.Field, CycleColumn.Field, NamesColumn.Field,
}
