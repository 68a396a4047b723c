package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress returns a function that shows the fraction done, as a bar on a
// terminal and not at all elsewhere. The bar goes away at 1.
func (c console) progress(task string) func(float64) {
	const steps = 1000
	if f, ok := c.err.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return func(float64) {}
	}
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(c.err), progressbar.OptionSetDescription(task),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	return func(done float64) { _ = bar.Set(int(done * steps)) } // the work matters more than its bar
}
