// Package xslices has the two functions on slices that the standard library lacks.
package xslices

// Map returns the result of a function for each item.
func Map[T, R any](items []T, f func(T) R) []R {
	results := make([]R, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// Filter returns the items that pass a test, in a new slice. It is nil if none does.
func Filter[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
