package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/infotrail/infotrail/scene"
	"github.com/infotrail/infotrail/scene/spec"
	"github.com/infotrail/infotrail/solver/agent"
)

// This file reads the learners that --learner names.

// submission is one file of a learner.
type submission struct {
	path string
	code agent.Code // It has a name even if the file cannot be read.
	err  error      // why it cannot, without its path
}

// readSubmissions reads the files at some paths, and those in the folders among them.
func readSubmissions(c console, paths []string) (all []submission, err error) {
	for _, path := range paths {
		files, err := learnerFiles(c, path)
		if err != nil {
			return nil, fmt.Errorf("--learner: %w", err)
		}
		for _, file := range files {
			isRead := func(s submission) bool { return s.path == file }
			if !slices.ContainsFunc(all, isRead) {
				all = append(all, readSubmission(c, file))
			}
		}
	}
	nameByFolder(all)
	return all, nil
}

// nameByFolder puts its folder's name before that of each learner whose file is named as another's.
func nameByFolder(all []submission) {
	counts := map[string]int{}
	for _, s := range all {
		counts[s.code.Name]++
	}
	for i, s := range all {
		if folder := filepath.Base(filepath.Dir(s.path)); counts[s.code.Name] > 1 && folder != "." {
			all[i].code.Name = forTerminal(folder) + "/" + s.code.Name
		}
	}
}

// learnerFiles returns the file at a path, or else the learners' files in that folder and those
// within it, by name. It says which others it has passed over, unless they are hidden.
func learnerFiles(c console, root string) (files []string, err error) {
	info, err := os.Stat(root)
	if err != nil || !info.IsDir() {
		return []string{filepath.Clean(root)}, err
	}
	var others []string
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		isHidden := name != "." && (entry.Name()[0] == '.' || entry.Name() == "__pycache__")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden || entry.IsDir():
		case isPlainFile(path) && (scene.IsLearnerFile(name) || formatOf(name) == scene.LinkExtension):
			files = append(files, path)
		default:
			others = append(others, path)
		}
		return nil
	})
	extensions := "." + strings.Join(scene.LearnerExtensions, ", .") + " or ." + scene.LinkExtension
	if others != nil {
		c.note(fmt.Sprintf("Left out, as they are not %s files: %s", extensions,
			forTerminal(strings.Join(others, ", "))))
	}
	if err == nil && files == nil {
		err = fmt.Errorf("the folder %s has no %s file", root, extensions)
	}
	return files, err
}

// isPlainFile reports whether a path leads to a file, and not to a pipe that might never end.
func isPlainFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func readSubmission(c console, path string) submission {
	name := scene.LearnerNameOf(forTerminal(filepath.Base(path)))
	source, err := readFile(c, path, readSource)
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // The path is kept apart.
	}
	return submission{path, agent.Code{Name: name, Source: source}, err}
}

// readSource returns the code in a file, or in the link that the file holds.
func readSource(r io.Reader) (string, error) {
	text, err := io.ReadAll(io.LimitReader(r, scene.MaxHandedIn))
	if err != nil {
		return "", err
	}
	link, hasLink := scene.HandedInLink(string(text))
	if !hasLink {
		return scene.ReadCode(bytes.NewReader(text))
	}
	s, err := spec.Parse(link)
	if err != nil {
		return "", err
	}
	learners := spec.Learners.Of(s)
	if len(learners) != 1 {
		return "", fmt.Errorf("the link has %d learners; it must have one", len(learners))
	}
	return learners[0].Source, nil
}

// addLearners returns a spec with the learners of --learner after its own.
func (a specArgument) addLearners(c console, s spec.Spec) (spec.Spec, error) {
	files, err := readSubmissions(c, a.Learner)
	if err != nil || files == nil {
		return s, err
	}
	if !s.TakesLearners() {
		return s, errors.New("--learner: learners play in the learn, bandit and experiment views, " +
			"but not in a lesson or beside imported rewards")
	}
	all := slices.Clone(spec.Learners.Of(s))
	for _, file := range files {
		if file.err != nil {
			return s, fmt.Errorf("%s: %w", file.path, file.err)
		}
		all = append(all, agent.Code{
			Name: spec.LearnerName(file.code.Name, all), Source: file.code.Source,
		})
	}
	if err := spec.CheckLearners(all); err != nil {
		return s, fmt.Errorf("--learner: %w; infotrail experiment takes any number", err)
	}
	return s.With(spec.LearnersTo(all))
}
