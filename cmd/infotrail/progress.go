package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	progressSteps  = 1000
	progressRedraw = 100 * time.Millisecond
)

// progress returns a function that shows the fraction done, as a bar on a
// terminal and not at all elsewhere. The bar goes away at 1.
func (c console) progress(task string) func(float64) {
	if f, ok := c.err.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return func(float64) {}
	}
	bar := progressbar.NewOptions(progressSteps,
		progressbar.OptionSetWriter(c.err),
		progressbar.OptionSetDescription(task),
		progressbar.OptionThrottle(progressRedraw),
		progressbar.OptionClearOnFinish(),
	)
	return func(done float64) {
		_ = bar.Set(int(done * progressSteps)) // a bar that cannot be drawn must not stop the work
	}
}
