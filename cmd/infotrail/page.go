package main

import (
	"context"
	"fmt"
	"io"
)

type pageCommand struct {
	specArgument
	Output string `short:"o" required:"" placeholder:"FILE.html" help:"The file to write."`
}

func (*pageCommand) Help() string {
	return `The file holds the whole of Infotrail and opens on the scene. It needs no server
and no network.

Examples:

	infotrail page -o infotrail.html
	infotrail page 'preset=paper&theme=projector' -o lecture.html
	infotrail page view=bandit --learner answer.py -o answer.html`
}

func (p *pageCommand) Run(ctx context.Context, c console) error {
	if f := formatOf(p.Output); f != "html" && f != "htm" {
		return fmt.Errorf("--output: %q must end in .html", p.Output)
	}
	return writeFile(ctx, p.Output, c.inputs(p.files()...), func(w io.Writer) error {
		opening, err := p.opening(ctx, c)
		if err != nil {
			return err
		}
		build, err := loadBuild(ctx, c)
		if err != nil {
			return err
		}
		return build.Page(w, opening)
	})
}
