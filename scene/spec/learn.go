package spec

import (
	"strings"

	"github.com/infotrail/infotrail/solver/world"
)

// The keys of the learn view alone.
var (
	Lens = choice(Field{
		Name: "lens", Label: "Lens", Group: "Measure", Default: "reward",
		Options: []Option{
			{Value: "reward", Label: "Reward", Help: "What was collected."},
			{
				Value: "joint", Label: "Joint",
				Help: "Reward, cell and action together: the paper's own measure.",
			},
			{Value: "choice", Label: "Choice", Help: "Left, stay or right, as chosen in each cell."},
		},
		Help: "What counts as an outcome.",
	})
	Horizon = integer(Field{
		Name: "horizon", Label: "Horizon", Group: "Measure", Default: "1", Min: 1, Max: 4,
		Help: "The reward lens counts the total of this many cycles as one outcome.",
	})
	Strength = number(Field{
		Name: "strength", Label: "Strength of the prior", Group: "Measure",
		Default: "30", Min: 0, Max: 1e9,
		Help: "How many cycles the prior counts for in a measure. 0 gives raw frequencies.",
	})
	Window = integer(Field{
		Name: "window", Label: "Window", Group: "Measure", Default: "0", Min: 0, Max: MaxCycles,
		Help: "The measure counts only this many recent cycles. 0 counts all.",
	})
	ChosenCell = integer(Field{
		Name: "cell", Label: "Cell", Group: "Measure", Min: 1, Max: world.MaxCells,
		fallback: "cell=", tied: true,
		Help: "The cell, counting from 1, that the choice lens enlarges and shows on the plane. " +
			"Unless given, the plane shows the richest before any flip or, in a game, the " +
			"starting cell.",
	})
	Run = integer(Field{
		Name: "run", Label: "Run to follow", Group: "Run", Default: "1", Min: 1, Max: MaxRuns,
		fallback: "run=", tied: true,
		Help: "Which run, counting from 1, has its world and trails shown.",
	})
	Moves = define(Field{
		Name: "moves", Label: "Your moves", Type: ListType, tied: true,
		Allowed: "the letters L, S and R",
		Help:    "The moves of the agent you: left, stay, right.",
	}, readMoves)
	Zoom = choice(Field{
		Name: "zoom", Label: "Zoom", Group: "Picture", Default: "auto",
		Options: []Option{
			{Value: "auto", Label: "To the trails"},
			{Value: "off", Label: "Whole simplex"},
		},
		Help: "Whether the simplex and the plane close in on trails that stay small. Off keeps the " +
			"axes the same for every run.",
	})
	At = integer(Field{
		Name: "at", Label: "Cycle", Min: 0, Max: MaxCycles, tied: true,
		Help: "The cycle shown. Unless given, the page starts at 0 and the figure command draws " +
			"the last.",
	})
	Play = flag(Field{
		Name: "play", Label: "Play", Default: "1", Lasting: true,
		Help: "Whether the page plays when it opens.",
	})
	Speed = choice(Field{
		Name: "speed", Label: "Speed", Default: "auto", Lasting: true,
		Options: []Option{
			{Value: "auto", Label: "auto"},
			{Value: "1", Label: "1/s"},
			{Value: "3", Label: "3/s"},
			{Value: "10", Label: "10/s"},
			{Value: "30", Label: "30/s"},
			{Value: "100", Label: "100/s"},
			{Value: "1000", Label: "1,000/s"},
			{Value: "100000", Label: "100,000/s"},
		},
		Help: "Cycles a second. Auto starts slowly and gathers speed.",
	})
)

var learnView = View{
	Name: "learn", Label: "Learn", Input: Rewards,
	Keys: []*Field{
		Agents.Field, Names.Field, Memory.Field, Forget.Field,
		World.Field, P.Field, Ends.Field, Under.Field, Avoid.Field, Flip.Field,
		Seed.Field, Cycles.Field, Runs.Field, Run.Field,
		Lens.Field, Horizon.Field, Prior.Field, Strength.Field, Window.Field, ChosenCell.Field,
		Zoom.Field, Axes.Field, Triangle.Field, Turn.Field,
		Moves.Field, Speed.Field, At.Field, Play.Field,
		Data.Field, Checksum.Field,
		RewardColumn.Field, AgentColumn.Field, RunColumn.Field, CycleColumn.Field,
	},
	Panels: []Option{
		{Value: "world", Label: "World"},
		{Value: "simplex", Label: "Simplex"},
		{Value: "plane", Label: "(I, U) plane"},
		{Value: "rate", Label: "Reward a cycle", Extra: true},
		{Value: "beta", Label: "β against time", Extra: true},
		{Value: "bounds", Label: "Path bounds", Extra: true},
	},
	Layers: []Option{
		{Value: "curve", Label: "Optimal trajectory and bound"},
		{Value: "contours", Label: "Information contours"},
		{Value: "trails", Label: "Trails"},
		{Value: "shortfall", Label: "Shortfall"},
		{Value: "beliefs", Label: "Beliefs"},
	},
}

// moveLetters spells the actions in the moves key, in the order of [world.ActionNames].
const moveLetters = "LSR"

func readMoves(text string) ([]int, string, error) {
	text = strings.ToUpper(text)
	moves := make([]int, 0, len(text))
	for _, letter := range text {
		i := strings.IndexRune(moveLetters, letter)
		if i < 0 {
			return nil, "", errNotAllowed
		}
		moves = append(moves, i)
	}
	return moves, text, nil
}
