package scene

import "errors"

// MissingDataError says that a scene shows an imported file, which is not here.
type MissingDataError struct{ Name string }

func (e *MissingDataError) Error() string {
	return "this scene shows the imported file “" + e.Name + "”, which a link or a picture cannot hold"
}

// Missing returns a [*MissingDataError] while the scene waits for its file.
func (s *Scene) Missing() error {
	if missing, waits := errors.AsType[*MissingDataError](s.Unready()); waits {
		return missing
	}
	return nil
}

// awaitingFile stands in for a view whose file is still to be imported.
func awaitingFile(name string) standIn {
	return standIn{
		heading: "Waiting for " + name,
		caption: "This picture was made from an imported file, " + name + ". Import that file to see it.",
		cause:   &MissingDataError{name},
	}
}
