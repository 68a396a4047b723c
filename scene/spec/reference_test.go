package spec_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/infotrail/infotrail/assets"
	"github.com/infotrail/infotrail/scene/spec"
)

var update = flag.Bool("update", false, "write the tables of docs/spec.md from the table of keys")

func TestReferencePageMatchesTheKeys(t *testing.T) {
	t.Parallel()
	const path = "../../docs/spec.md"
	const marker = "<!-- From here on, written by: go test ./scene/spec -update -->\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	head, tables, _ := strings.Cut(string(page), marker)
	if want := reference(t); *update {
		if err := os.WriteFile(path, []byte(head+marker+want), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if tables != want {
		t.Error("docs/spec.md is out of date: run go test ./scene/spec -update")
	}
}

func reference(t *testing.T) string {
	var b strings.Builder
	listed := map[*spec.Field]string{}
	keys := func(section string, s spec.Spec, fields []*spec.Field) {
		if slices.ContainsFunc(fields, func(f *spec.Field) bool { return listed[f] == "" }) {
			b.WriteString("\n| Key | Default | Takes | Meaning |\n| --- | --- | --- | --- |\n")
		}
		var others []string
		for _, f := range fields {
			if listed[f] != "" {
				others = append(others, "`"+f.Name+"`")
				continue
			}
			listed[f] = section
			value, allowed := code(f.Text(s)), f.Allowed
			switch f {
			case spec.Preset.Field, spec.Panels.Field, spec.Layers.Field:
				value, allowed = "the view's", "see each view"
			case spec.Controls.Field:
				value, allowed = "`all`", "all, none, or any of "+strings.Join(spec.Controls.Of(s), ", ")
			}
			fmt.Fprintf(&b, "| `%s` | %s | %s | %s |\n", f.Name, value, allowed, f.Help)
		}
		if others != nil {
			fmt.Fprintf(&b, "\nIt also reads these keys, described above: %s.\n", strings.Join(others, ", "))
		}
	}
	b.WriteString("\n## Keys of every view\n")
	shared := slices.DeleteFunc(
		spec.Views[0].Fields(),
		func(f *spec.Field) bool { return slices.Contains(spec.Views[0].Keys, f) },
	)
	keys(
		"all",
		parse(t, ""),
		append([]*spec.Field{spec.Version.Field, spec.ViewName.Field}, shared...),
	)
	for _, v := range spec.Views {
		fmt.Fprintf(&b, "\n## `view=%s`\n", v.Name)
		keys(v.Name, parse(t, "view="+v.Name), v.Keys)
		if v.Defaults != "" {
			fmt.Fprintf(&b, "\nIts own defaults: `%s`.\n", v.Defaults)
		}
		fmt.Fprintf(&b, "\nPanels: %s.\n\nLayers: %s.\n", options(v.Panels), options(v.Layers))
		b.WriteString("\n| Preset | Shows | Sets |\n| --- | --- | --- |\n")
		for _, p := range assets.Presets(v.Name) {
			fmt.Fprintf(
				&b,
				"| [`%s`](http://127.0.0.1:8080/#preset=%[1]s) | %s | `%s` |\n",
				p.Name,
				p.Label,
				brief(p.Spec),
			)
		}
	}
	return b.String()
}

func code(text string) string {
	if text == "" {
		return "none"
	}
	return "`" + brief(text) + "`"
}

func brief(text string) string {
	if runes := []rune(text); len(runes) > 130 {
		return string(runes[:130]) + "…"
	}
	return text
}

func options(list []spec.Option) string {
	var words []string
	for _, o := range list {
		note := o.Label
		if o.Extra {
			note += "; only if asked for"
		}
		words = append(words, fmt.Sprintf("`%s` (%s)", o.Value, note))
	}
	return strings.Join(words, ", ")
}
