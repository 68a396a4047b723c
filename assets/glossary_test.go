package assets_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/assets"
)

var update = flag.Bool("update", false, "write docs/glossary.md from the page's glossary")

func TestTheManualHasThePagesGlossary(t *testing.T) {
	t.Parallel()
	const path = "../docs/glossary.md"
	var want strings.Builder
	want.WriteString("# Glossary\n\n<!-- Written from assets/, by: go test ./assets -update -->\n\n")
	want.WriteString("The page has all this under **?**.\n\n## Three uses of “information”\n\n")
	for _, use := range assets.UsesOfInformation() {
		fmt.Fprintf(&want, "**%s.** %s\n\n", use.Term, use.Meaning)
	}
	want.WriteString("## Terms\n\n| Term | Meaning |\n| --- | --- |\n")
	for _, entry := range assets.Glossary() {
		fmt.Fprintf(&want, "| %s | %s |\n", entry.Term, entry.Meaning)
	}

	if *update {
		if err := os.WriteFile(path, []byte(want.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want.String() {
		t.Errorf("docs/glossary.md is out of date (%v): run go test ./assets -update", err)
	}
}
