// Command infotrail serves Infotrail's page, and gives its numbers and figures
// without a browser.
//
// Package kong reads the command line into the structs below, as their tags say, and
// then calls the Run method of the chosen command. A ${name} in a tag stands for a
// text in one of the kong.Vars that [execute] passes in.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/infotrail/infotrail/cmd/internal/sandbox"
)

// version is set by the linker in a release.
var version string

// These are the exit codes.
const (
	exitOK     = 0
	exitFailed = 1
	exitUsage  = 2 // the command line could not be read
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve      serveCommand      `cmd:"" help:"Serve the page, and print its address."`
	Solve      solveCommand      `cmd:"" help:"${solve}"`
	Run        runCommand        `cmd:"" help:"${run}"`
	Experiment experimentCommand `cmd:"" help:"Print the means and deviations of many runs as CSV."`
	Figure     figureCommand     `cmd:"" help:"${figure}"`
	Page       pageCommand       `cmd:"" help:"Write a scene as one HTML file that works offline."`
	Site       siteCommand       `cmd:"" help:"Write the static site into a folder."`
}

var commandVars = kong.Vars{
	"solve":  "Find the optimal measure or rule at a β, an information or a mean utility.",
	"run":    "Print a run as CSV, with a row for each cycle and agent.",
	"figure": "Draw a scene as SVG, PNG, PDF or GIF, or write its numbers as CSV.",
}

// console is where a command reads and prints.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// note tells the user something on standard error, which a pipe does not carry. It
// prints nothing for an empty text.
func (c console) note(text string) {
	if text != "" {
		fmt.Fprintln(c.err, text)
	}
}

func main() {
	sandbox.ServeIfChild()
	os.Exit(execute(context.Background(), os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr}))
}

// execute runs a command line, and returns its exit code.
func execute(ctx context.Context, args []string, c console) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	answered := false // kong has answered --help or --version itself, and would exit
	parser := kong.Must(&commands{},
		kong.Name("infotrail"),
		kong.Description("Optimal learning, seen as paths through the space of probability measures."),
		kong.Vars{"version": "infotrail " + buildVersion()},
		commandVars, specVars, columnVars, serveVars, solveVars, figureVars, siteVars,
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true), // so that a value may be a negative number
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { answered = true }),
		// A Run method may take these two as arguments.
		kong.Bind(c),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		parser.Errorf("%s", err)
		return exitUsage
	}
	if err := command.Run(); err != nil {
		parser.Errorf("%s", err)
		return exitFailed
	}
	return exitOK
}

// buildVersion returns the release's version, or else the one that Go recorded.
func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
