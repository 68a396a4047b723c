// Package table reads the tables that users bring, and writes the ones that
// they take away.
//
// A file holds either recorded rewards, with a row for each cycle, or a table of
// utilities. Users' files have titles, odd headings and local ways of writing
// numbers, so the reader works out the form of each. It never guesses in silence:
// where two readings are likely it returns a [Question], and otherwise a [Reading]
// that says what it did.
//
// [Read] works in these steps:
//
//  1. A sheet checks that the file is text, and splits it into rows (sheet.go, split.go).
//  2. The first rows show the separator and the headings (layout.go), and so which
//     kind of file it is (read.go).
//  3. For rewards, each role gets a column (roles.go), and the rows are read in one
//     pass (rewards.go) into agents and runs (recording.go). Meanwhile the unused
//     columns are watched (trend.go) for signs that they group the rows (grouping.go).
//  4. For utilities, the table is found (grid.go), its columns are sorted into names
//     and numbers (columns.go), and the numbers are read (matrix.go).
//  5. Either kind is refused if it has a row of totals (totals.go).
package table
