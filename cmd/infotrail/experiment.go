package main

import (
	"context"
	"runtime"

	"github.com/infotrail/infotrail/scene/experiment"
	"github.com/infotrail/infotrail/scene/table"
)

type experimentCommand struct {
	specArgument
}

func (*experimentCommand) Help() string {
	return `It prints a row for each agent, and for each p where p is a list. There are 30 runs unless the spec gives runs. It uses every core, and the numbers do not depend on how many there are.

Examples:

	infotrail experiment 'preset=paper&p=0.1,0.5&cycles=1000'
	infotrail experiment 'world=0.2,0,0.9x2&agents=max,ucb,thompson&runs=200'
	infotrail experiment preset=trajectory-fig3 --claims`
}

func (e *experimentCommand) Run(ctx context.Context, c console) error {
	s, err := e.parse()
	if err != nil {
		return err
	}
	plan, err := experiment.NewPlan(s)
	if err != nil {
		return err
	}
	show := c.progress("Running")
	for i, study := range plan {
		progress := func(done float64) { show((float64(i) + done) / float64(len(plan))) }
		if err := study.Job.Run(ctx, runtime.GOMAXPROCS(0), progress); err != nil {
			return err
		}
	}
	show(1)
	t := plan.Table()
	return table.Write(c.out, t.Head, t.Rows)
}
