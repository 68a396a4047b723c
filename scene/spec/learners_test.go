package spec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/quick"

	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
)

func TestAnyCodeUnderAnyNameComesBackFromItsLink(t *testing.T) {
	t.Parallel()
	survives := func(name, source string) bool {
		var all []agent.Code
		for _, wanted := range []string{name, name, "a:b,c&d=e+%20#", ""} {
			code := agent.Code{Name: spec.LearnerName(wanted, all), Source: spec.CleanCode(source)}
			all = append(all, code)
		}
		s, err := spec.Spec{}.With(spec.LearnersTo(all))
		if err != nil {
			return false
		}
		s, err = spec.Parse("https://example.org/#" + s.String())
		return err == nil && slices.Equal(spec.Learners.Of(s), all)
	}
	if err := quick.Check(survives, nil); err != nil {
		t.Error(err)
	}
	if !survives("", strings.Repeat("é", spec.MaxCode/8)) {
		t.Error("the most code does not fit in a link")
	}
}

func TestBadLearnersAreRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	tooLong := "a:" + strings.Repeat("IyMj", spec.MaxCode/3+1)
	for text, want := range map[string]string{
		"IyMj":          "each with a colon",
		"a:IyMjI":       "cut short",
		"a:IyMj,a:IyMj": "two are named",
		tooLong:         "limit of 32 KB",

		"a:,b:,c:,d:,e:,f:,g:,h:": "holds up to 7",
	} {
		if _, err := spec.Parse("learners=" + text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.20s gives %v", text, err)
		}
	}
}

func TestAnExperimentCanBeHeldAgainstALearner(t *testing.T) {
	t.Parallel()
	s, err := spec.Parse("view=experiment&learners=a:,My%20b:&against=My%20b")
	if err != nil || spec.Against.Of(s).String() != "My b" {
		t.Fatalf("it is held against %v, with the error %v", spec.Against.Of(s), err)
	}
	if _, err := s.With(spec.Against.To("c")); !strings.Contains(fmt.Sprint(err), "a, My b") {
		t.Errorf("another name gives %v", err)
	}
}
