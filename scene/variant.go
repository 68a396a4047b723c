package scene

// Variant returns the scene as [Scene.Set] would change it, and leaves this one as it is. The two
// share their models, so a picture in another theme, or of other panels, repeats no work.
func (s *Scene) Variant(changes string) (*Scene, error) {
	variant := s.copied()
	if err := variant.Set(changes); err != nil {
		return nil, err
	}
	return variant, nil
}
