package sandbox

import (
	"context"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/infotrail/infotrail/cmd/internal/worker"
)

// process is a child, as its parent sees it.
type process struct {
	command  *exec.Cmd
	tasks    *gob.Encoder
	messages chan message    // closed when the child has ended
	lastWord strings.Builder // what Go wrote on its standard error
	lastTask int
	isEnded  bool
}

func startProcess() (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	// The child outlives any one job, and ends with the pool.
	p := &process{command: exec.CommandContext(context.Background(), self)}
	// A second thread lets the child watch its memory while a script is in a long step.
	p.command.Env = []string{childSetting + "=1", "GOMAXPROCS=2", "GOTRACEBACK=none"}
	p.command.Stderr = &p.lastWord
	in, inErr := p.command.StdinPipe()
	out, outErr := p.command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	p.tasks, p.messages = gob.NewEncoder(in), make(chan message)
	go p.readMessages(out)
	return p, nil
}

func (p *process) readMessages(r io.Reader) {
	defer close(p.messages)
	in := gob.NewDecoder(r)
	for {
		var m message
		if in.Decode(&m) != nil {
			return
		}
		p.messages <- m
	}
}

// end kills the child, if it is still running, and waits for it.
func (p *process) end() {
	if p.isEnded {
		return
	}
	p.isEnded = true
	_ = p.command.Process.Kill() // It may have ended by itself.
	for range p.messages {       // The pipe must be read to its end before Wait.
	}
	_ = p.command.Wait() // Its exit code stays in ProcessState.
}

// play has the child play a task, and returns its last report. If the child has to be killed,
// or dies, the script that it was running is blamed.
func (p *process) play(
	ctx context.Context, task worker.Task, progress func(float64),
) (worker.Report, error) {
	p.lastTask++
	task.ID = p.lastTask
	_ = p.tasks.Encode(task) // If the child has died, its messages end too.

	// Silence is counted in ticks, so that time spent suspended is not held against a script.
	const tick = 100 * time.Millisecond
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var silence time.Duration
	var running string
	for silence < worker.MaxSilence || running == "" {
		select {
		case <-ctx.Done():
			p.end()
			return worker.Report{}, ctx.Err()
		case <-ticker.C:
			silence += tick
		case m, isAlive := <-p.messages:
			silence = 0
			switch {
			case !isAlive:
				return worker.Report{}, p.died(running)
			case m.Failure != "":
				return worker.Report{}, errors.New(m.Failure)
			case m.Running != "":
				running = m.Running
			case m.Report.IsFinished || m.Report.Stopped != nil:
				return *m.Report, nil
			default:
				progress(m.Report.Played)
			}
		}
	}
	p.end()
	return worker.Report{}, worker.Killed(running, worker.OutOfTime)
}

// died returns the error of a child that has ended while it was running a script, or none.
func (p *process) died(running string) error {
	p.end()
	lastWord := p.lastWord.String()
	switch {
	case running == "":
		return errors.New("the process that runs learners ended unexpectedly: " +
			p.command.ProcessState.String() + " " + lastWord)
	case p.command.ProcessState.ExitCode() == exitOutOfMemory,
		strings.Contains(lastWord, "memory"): // The system refused it first.
		return worker.Killed(running, worker.OutOfMemory)
	}
	return worker.Killed(running, worker.Crashed)
}
