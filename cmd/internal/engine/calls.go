package engine

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
)

// method serves one kind of call.
type method func(e *Engine, args Arguments) (any, error)

// methods are the calls that need no scene.
var methods = map[string]method{
	"open":          change((*Engine).open),
	"allowCode":     (*Engine).allowCode,
	"visible":       (*Engine).setVisible,
	"scrollIn":      (*Engine).scrollIn,
	"specInAddress": (*Engine).specInAddress,
	"glossary":      (*Engine).glossary,
	"workers":       (*Engine).setWorkers,
	"report":        (*Engine).takeReport,
	"liveHeap":      (*Engine).liveHeap,
}

// sceneMethods are the calls that need one.
var sceneMethods = map[string]method{
	"set":         change((*Engine).set),
	"edit":        change((*Engine).edit),
	"removeAgent": change((*Engine).removeAgent),
	"load":        (*Engine).load,
	"unload":      changeScene((*scene.Scene).Unload),

	"setLearner":    change((*Engine).setLearner),
	"removeLearner": change((*Engine).removeLearner),
	"compare":       changeScene((*scene.Scene).Compare),

	"play":   alwaysChangeScene((*scene.Scene).Play),
	"pause":  alwaysChangeScene((*scene.Scene).Pause),
	"seek":   change((*Engine).seek),
	"step":   change((*Engine).step),
	"move":   change((*Engine).move),
	"newRun": changeScene((*scene.Scene).NewRun),

	"proceed": alwaysChangeScene((*scene.Scene).Proceed),
	"cancel":  change((*Engine).cancel),

	"preferDark": (*Engine).preferDark,

	"pointer": (*Engine).pointer,
	"focus":   (*Engine).focus,
	"nudge":   change((*Engine).nudge),
	"fields":  (*Engine).fields,
	"commit":  change((*Engine).commit),

	"form":       (*Engine).form,
	"describe":   (*Engine).describe,
	"readout":    (*Engine).readout,
	"reading":    (*Engine).reading,
	"export":     (*Engine).export,
	"screenshot": (*Engine).screenshot,
	"still":      (*Engine).still,
}

// Call serves one of the shell's calls. Its answer is nil, or a value that an [Object] may hold.
// A call that fails leaves the scene as it was, and its error is fit to show to the user.
func (e *Engine) Call(name string, args Arguments) (any, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if serve, ok := methods[name]; ok {
		return serve(e, args)
	}
	serve, ok := sceneMethods[name]
	if !ok {
		return nil, fmt.Errorf("the engine has no method %q", name)
	}
	if e.scene == nil {
		return nil, errors.New("no scene is open")
	}
	return serve(e, args)
}

// change makes a method that changes the scene, and so answers with the state.
func change(apply func(*Engine, Arguments) error) method {
	return func(e *Engine, args Arguments) (any, error) {
		if err := apply(e, args); err != nil {
			return nil, err
		}
		return e.answerChange(), nil
	}
}

// changeScene is [change] for one of the scene's own methods that takes no arguments.
func changeScene(apply func(*scene.Scene) error) method {
	return change(func(e *Engine, _ Arguments) error { return apply(e.scene) })
}

// alwaysChangeScene is [changeScene] for a method that cannot fail.
func alwaysChangeScene(apply func(*scene.Scene)) method {
	return changeScene(func(s *scene.Scene) error {
		apply(s)
		return nil
	})
}

func (e *Engine) setVisible(args Arguments) (any, error) {
	e.hidden = !args.Flag("on")
	e.host.RequestFrame()
	return nil, nil
}

// scrollIn takes the height of the window in which the canvas scrolls, or 0 if it cannot. The
// state's minHeight then says how tall the canvas must be.
func (e *Engine) scrollIn(args Arguments) (any, error) {
	height, err := wholeOr(args, "height", 0)
	if err != nil {
		return nil, err
	}
	e.window = float64(height)
	if e.scene != nil {
		e.host.SendState(e.state())
		e.host.RequestFrame()
	}
	return nil, nil
}

// preferDark takes the reader's setting, for the theme "auto".
func (e *Engine) preferDark(args Arguments) (any, error) {
	e.scene.PreferDark(args.Flag("on"))
	e.host.RequestFrame()
	return nil, nil
}

// specInAddress returns the spec of an address that has one after its ?, joined to any keys after
// its #. For any other address it returns the empty string.
func (*Engine) specInAddress(args Arguments) (any, error) {
	misplaced := spec.InQuery(args.Text("query"))
	fragment := args.Text("fragment")
	// A link that Infotrail wrote starts with the format's version, "v=", and is complete.
	if misplaced == "" || strings.HasPrefix(fragment, spec.Version.Name+"=") {
		return "", nil
	}
	if fragment == "" {
		return misplaced, nil
	}
	return misplaced + "&" + fragment, nil
}

// glossary returns the terms that Help explains.
func (*Engine) glossary(Arguments) (any, error) {
	return Object{
		"information": listOf(assets.UsesOfInformation(), entryOf),
		"terms":       listOf(assets.Glossary(), entryOf),
	}, nil
}

// liveHeap collects garbage, and returns the bytes that are still in use. The size of
// WebAssembly's memory cannot show a leak, since it is only the most that was ever needed.
func (*Engine) liveHeap(Arguments) (any, error) {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc), nil
}

func (e *Engine) set(args Arguments) error { return e.scene.Set(args.Text("spec")) }

func (e *Engine) edit(args Arguments) error {
	return e.scene.Edit(args.Text("name"), args.Text("value"))
}

func (e *Engine) removeAgent(args Arguments) error {
	index, err := wholeOr(args, "index", -1)
	if err != nil {
		return err
	}
	return e.scene.RemoveAgent(index)
}

func (e *Engine) seek(args Arguments) error {
	cycle, err := wholeOr(args, "cycle", 0)
	if err != nil {
		return err
	}
	e.scene.Seek(cycle)
	return e.catchUp()
}

func (e *Engine) step(args Arguments) error {
	by, err := wholeOr(args, "by", 1)
	if err != nil {
		return err
	}
	e.scene.Step(by)
	return e.catchUp()
}

// move makes a move of the agent "you", which is given by its name.
func (e *Engine) move(args Arguments) error {
	if err := e.scene.MoveByName(args.Text("name")); err != nil {
		return err
	}
	return e.catchUp()
}

func (e *Engine) form(Arguments) (any, error) {
	return keysOf(e.scene, e.scene.Settings()), nil
}

func (e *Engine) describe(Arguments) (any, error) {
	return descriptionOf(e.scene.Describe()), nil
}
