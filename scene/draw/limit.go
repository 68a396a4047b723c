package draw

import "fmt"

// MaxSide is the most pixels that a picture may have on a side.
const MaxSide = 8192

// CheckSize refuses a size in pixels that is empty or past the limit.
func CheckSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("a picture of %d × %d is not allowed; the limit is 1 to 8,192 pixels a side",
			width, height)
	}
	return nil
}
