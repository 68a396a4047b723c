package assets

// Entry is a term and what it means.
type Entry struct{ Term, Meaning string }

// Glossary returns the terms that the pictures use, in alphabetical order.
func Glossary() []Entry { return entries("glossary.txt") }

// UsesOfInformation returns the three things that the views call information, and
// then how they are related.
func UsesOfInformation() []Entry { return entries("information.txt") }

func entries(name string) []Entry {
	var all []Entry
	for _, lines := range records(name, 2) {
		all = append(all, Entry{Term: lines[0], Meaning: lines[1]})
	}
	return all
}
