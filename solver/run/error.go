package run

import "fmt"

// Error is the error that has ended one of many runs.
type Error struct {
	Run int // from 0
	Err error
}

// Failed returns the [Error] of a run, or nil if it has no error.
func Failed(run int, err error) error {
	if err == nil {
		return nil
	}
	return &Error{Run: run, Err: err}
}

func (f *Error) Error() string { return fmt.Sprintf("in run %d, %v", f.Run+1, f.Err) }

func (f *Error) Unwrap() error { return f.Err }
