package table

import (
	"slices"
	"strings"
)

// This file has the words by which headings and labels are known. The functions
// named is… decide how a file is read, or refuse it. Those named suggests… only
// lead to a question, or shape its suggestion.

const rewardHeading = "reward"

// roleHeadings give a column its role beside the rewards.
var roleHeadings = [roleCount][]string{
	agentRole: {"agent", "learner"},
	runRole:   {"run"},
	cycleRole: {"cycle"},
}

// isOneOf reports whether a cell is one of some words. It ignores letter case, a
// comment sign before the word, and a colon or a unit in brackets after it.
func isOneOf(text string, words ...string) bool {
	if i := strings.IndexAny(text, "(["); i > 0 {
		text = text[:i]
	}
	text = strings.Trim(text, "#: ")
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(text, word) })
}

// columnsHeaded returns the columns whose headings are among some words.
func columnsHeaded(headings []string, words ...string) []int {
	return columnsWhere(headings, func(heading string) bool { return isOneOf(heading, words...) })
}

func isPrior(text string) bool {
	return isOneOf(text, "prior", "priors", "probability", "weight", "weights")
}

func isUtility(text string) bool { return isOneOf(text, "utility", "utilities") }

func isStateHeading(text string) bool {
	return isOneOf(text, "state", "states", "outcome", "outcomes", "state/action")
}

// isCorner reports whether a heading is of both rows and columns, as in state\action.
func isCorner(text string) bool { return strings.Contains(text, `\`) }

// isNameHeading reports whether a heading stands over the names of a table's rows.
func isNameHeading(text string) bool {
	return isStateHeading(text) || isOneOf(text, "name", "id", "index")
}

// isTableHeading reports whether a heading has a meaning in a table of utilities.
func isTableHeading(text string) bool {
	return isPrior(text) || isNameHeading(text) || isUtility(text)
}

// isLogHeading reports whether a heading belongs in a record of cycles, and so not
// in a table of utilities.
func isLogHeading(heading string) bool {
	return suggestsReward(heading) || suggestsCycle(heading) ||
		isOneOf(heading, "agent", "seed", "episode")
}

// isTotal reports whether a cell is a common label for a row or column of totals.
// Totals with other labels are found by their numbers: see totals.go.
func isTotal(text string) bool {
	return isOneOf(text, "total", "totals", "grand total", "subtotal", "sum", "summe", "gesamt",
		"somme", "suma", "soma", "somma", "summa", "totale", "totaal", "итого", "сумма", "合计", "合計")
}

// stem returns a heading without the words that only say that it identifies
// something, so that subject_id, SubjectID and Subject No. are all subject.
func stem(heading string) string {
	words := strings.FieldsFunc(strings.ToLower(heading), isSymbol)
	if len(words) > 1 {
		words = slices.DeleteFunc(words, func(word string) bool {
			return isOneOf(word, "id", "no", "nr", "num", "number", "name", "index", "idx", "random")
		})
	}
	text := strings.Join(words, " ")
	if text != "id" {
		text = strings.TrimSuffix(text, "id")
	}
	return text
}

func suggestsReward(heading string) bool {
	return isOneOf(stem(heading), "r", "value", "score", "return", "payoff", "points", "prize") ||
		strings.Contains(stem(heading), rewardHeading)
}

func suggestsAgent(heading string) bool {
	return isOneOf(stem(heading), "agent", "agents", "learner", "algorithm", "algo", "alg", "method",
		"model", "policy", "strategy", "player", "name", "group", "condition")
}

func suggestsRun(heading string) bool {
	return isOneOf(stem(heading), "run", "runs", "seed", "subject", "subj", "participant", "user",
		"id", "session", "replicate", "replication", "repetition", "rep", "simulation", "sim", "env",
		"worker")
}

func suggestsCycle(heading string) bool {
	return isOneOf(stem(heading), "cycle", "step", "timestep", "time step", "t", "trial", "round",
		"iteration")
}

// suggestsChangeWithinRun reports whether a heading is of something that varies from
// cycle to cycle. A pattern in such a column does not mean that the rows are grouped.
func suggestsChangeWithinRun(heading string) bool {
	return isOneOf(stem(heading), "action", "arm", "choice", "cell", "state", "total", "regret",
		"done", "note", "notes")
}
