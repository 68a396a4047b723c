// Command infotrail serves Infotrail's page, and gives its numbers and figures
// without a browser.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/alecthomas/kong"

	"github.com/infotrail/infotrail/scene"
)

// version is set by the linker in a release.
var version string

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve      serveCommand      `cmd:"" help:"Serve the page, and print its address."`
	Solve      solveCommand      `cmd:"" help:"Find the optimal measure or rule at a β, an information or a mean utility."`
	Run        runCommand        `cmd:"" help:"Print a run as CSV, with a row for each cycle and agent."`
	Experiment experimentCommand `cmd:"" help:"Print the means and deviations of many runs as CSV."`
	Figure     figureCommand     `cmd:"" help:"Draw a scene as SVG, PNG, PDF or GIF, or write its numbers as CSV."`
	Page       pageCommand       `cmd:"" help:"Write a scene as one HTML file that works offline."`
	Site       siteCommand       `cmd:"" help:"Write the static site into a folder."`
}

// console is where a command reads and prints.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// note tells the user something on standard error, which a pipe does not carry.
func (c console) note(text string) {
	if text != "" {
		fmt.Fprintln(c.err, text)
	}
}

func main() {
	os.Exit(execute(context.Background(), os.Args[1:], console{os.Stdin, os.Stdout, os.Stderr}))
}

// execute runs a command line, and returns its exit code.
func execute(ctx context.Context, args []string, c console) int {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	if len(args) == 0 {
		args = []string{"--help"}
	}
	answered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("infotrail"),
		kong.Description("Optimal learning, seen as paths through the space of probability measures."),
		kong.Vars{"version": "infotrail " + version, "seconds": strconv.Itoa(scene.DefaultSeconds)},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true),
		kong.Writers(c.out, c.err), kong.Exit(func(int) { answered = true }),
		kong.Bind(c), kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		parser.Errorf("%s", err)
		return 2
	}
	if err := command.Run(); err != nil {
		parser.Errorf("%s", err)
		return 1
	}
	return 0
}
