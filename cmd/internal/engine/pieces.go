package engine

// openFiles holds the exports that the shell is fetching piece by piece, by its id for each.
type openFiles map[string]struct{}
