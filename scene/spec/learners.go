package spec

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/infotrail/infotrail/scene/internal/xslices"
	"github.com/infotrail/infotrail/solver/agent"
	"github.com/infotrail/infotrail/solver/typed"
)

// This file reads and writes the learners that users write.

// MaxCode is the most bytes of code that the learners of one spec may have together.
const MaxCode = 32 << 10

// ErrTooMuchCode is the error for more code than [MaxCode].
var ErrTooMuchCode = errors.New("the code is longer than the limit of 32 KB")

// Learners holds users' code. It is in base64, which neither grows threefold in a link nor
// has brackets or quotes at which a mail program would end one.
var Learners = define(Field{
	Name: "learners", Label: "Your own learners", Type: TextType, shared: true,
	Allowed: "names of up to 40 characters, each with a colon and its code in base64url, " +
		"separated by commas",
	Help: "Learners that you have written, which play after the agents. The page's editor and " +
		"the command's --learner write this key.",
}, readLearners)

func readLearners(text string) ([]agent.Code, string, error) {
	var all []agent.Code
	for item := range strings.SplitSeq(text, ",") {
		code, err := readLearner(item)
		if err != nil {
			return nil, "", err
		}
		if slices.ContainsFunc(all, func(c agent.Code) bool { return c.Name == code.Name }) {
			return nil, "", completeError{fmt.Errorf("two are named %s", quote(code.Name))}
		}
		all = append(all, code)
	}
	if err := CheckLearners(all); err != nil {
		return nil, "", completeError{err}
	}
	return all, writeLearners(all), nil
}

func readLearner(item string) (agent.Code, error) {
	colon := strings.LastIndex(item, ":")
	name := typed.OneLine(item[:max(colon, 0)])
	if name == "" || utf8.RuneCountInString(name) > MaxName {
		return agent.Code{}, errNotAllowed
	}
	source, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(item[colon+1:], "= "))
	if err != nil {
		const cause = "the code of %s cannot be read; the link may have been cut short"
		return agent.Code{}, completeError{fmt.Errorf(cause, quote(name))}
	}
	return agent.Code{Name: name, Source: CleanCode(string(source))}, nil
}

// CheckLearners returns an error if one spec cannot hold so many learners, or so much code.
func CheckLearners(all []agent.Code) error {
	if len(all) >= MaxAgents { // One agent must be built in.
		return fmt.Errorf("there are %d learners; a scene holds up to %d", len(all), MaxAgents-1)
	}
	size := 0
	for _, code := range all {
		size += len(code.Source)
	}
	if size > MaxCode {
		return ErrTooMuchCode
	}
	return nil
}

// LearnersTo returns the change that gives a spec these learners, and no others.
func LearnersTo(all []agent.Code) Change { return Learners.To(writeLearners(all)) }

func writeLearners(all []agent.Code) string {
	items := xslices.Map(all, func(code agent.Code) string {
		return code.Name + ":" + base64.RawURLEncoding.EncodeToString([]byte(code.Source))
	})
	return strings.Join(items, ",")
}

var plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// CleanCode returns code as a spec and an editor hold it: valid text with plain line ends,
// and no byte-order mark.
func CleanCode(source string) string {
	source = strings.ToValidUTF8(source, "\uFFFD")
	return plainLineEnds.Replace(strings.TrimLeft(source, "\uFEFF"))
}

// LearnerName returns a name that a spec can hold and that none of some learners has: the
// one wanted if possible, and otherwise that with a number.
func LearnerName(wanted string, others []agent.Code) string {
	wanted = typed.OneLine(strings.ReplaceAll(wanted, ",", " "))
	if wanted == "" {
		wanted = "mine"
	}
	letters, suffix := []rune(wanted), ""
	for number := 2; ; number++ {
		name := strings.TrimSpace(string(letters[:min(len(letters), MaxName-len(suffix))])) + suffix
		if !slices.ContainsFunc(others, func(c agent.Code) bool { return c.Name == name }) {
			return name
		}
		suffix = fmt.Sprintf(" %d", number)
	}
}

// TakesLearners reports whether users' learners can play in the scene. They sit out the lesson,
// whose words are about its own agents. A spec that does not take them does not hold them either,
// so that no link or picture gives away code that nobody sees in it.
func (s Spec) TakesLearners() bool {
	return s.View().Has(Agents.Field) && !Data.In(s) && !Lesson.In(s)
}

// RunBy returns s for a program that runs users' code itself. In any other, the learners
// are remote: see [agent.Config.IsRemote].
func (s Spec) RunBy(interpreter agent.Interpreter) Spec {
	s.interpreter = interpreter
	return s
}

func (s Spec) scripts() []agent.Config {
	return xslices.Map(Learners.Of(s), func(code agent.Code) agent.Config {
		return agent.Script(code, s.interpreter)
	})
}

// AllAgents returns all who play: the agents, then any random walk that an experiment's
// baseline adds, and then the users' learners.
func (s Spec) AllAgents() []agent.Config { return slices.Concat(s.BuiltInAgents(), s.scripts()) }
