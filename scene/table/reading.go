package table

// None is the choice of no column for a role in [Columns].
const None = "none"

// Columns says which column of a file plays which role. Each is a heading, a
// column's number from 1, [None], or empty to let the file's headings decide.
type Columns struct {
	Reward, Agent, Run, Cycle string
	Names                     string // names the rows of a utility table
}

// Kind is what a file holds.
type Kind int

// The kinds of file.
const (
	Rewards Kind = iota
	Utilities
)

// Reading says how a file was read.
type Reading struct {
	Kind Kind
	// Summary says in whole sentences which column was read as what, how much
	// there is, and which columns and rows were left out.
	Summary  string
	Headings []string   // one for each column; "" where it has none
	Preview  [][]string // the first few rows under the headings
	// Columns has a column's number or [None] for each role of this Kind.
	// Passing it back reads the file without a question.
	Columns Columns
}

// Question is an error that a choice of columns would settle. Its Columns are
// a suggestion.
type Question struct { //nolint:errname // callers put it to the user as a question
	Reading
	Cause string // why the file cannot be read without asking
}

// Error gives the cause and lists the headings.
func (q *Question) Error() string {
	return q.Cause + ". " + listHeadings(q.Headings)
}
