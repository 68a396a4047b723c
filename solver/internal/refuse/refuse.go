// Package refuse makes errors that read as plain sentences and still have a
// cause for programs to test.
package refuse

import "fmt"

// Because returns an error that [errors.Is] matches with cause. Its text is
// only the formatted sentence, which says what is wrong and what to do.
func Because(cause error, format string, values ...any) error {
	return &refusal{cause, fmt.Sprintf(format, values...)}
}

type refusal struct {
	cause    error
	sentence string
}

func (r *refusal) Error() string { return r.sentence }

func (r *refusal) Unwrap() error { return r.cause }
