package shannon

import "math"

// cholesky is the lower factor L of a positive definite matrix LLᵀ, which can
// gain or lose a row and column in quadratic time. The one in gonum's package mat would
// make the page's download too large.
type cholesky struct {
	rows      [][]float64 // row i uses its first i+1 entries
	size      int
	rotations []rotation // by column, for use within remove
}

// rotation is a Givens rotation: it turns the entries of two neighbouring columns in each
// row through one angle. That leaves the product LLᵀ as it is.
type rotation struct{ cos, sin float64 }

// rotationOnto returns the rotation that turns (x, y) into (length, 0).
func rotationOnto(x, y float64) (r rotation, length float64) {
	length = math.Hypot(x, y)
	return rotation{cos: x / length, sin: y / length}, length
}

func (r rotation) apply(x, y float64) (turnedX, turnedY float64) {
	return r.cos*x + r.sin*y, r.cos*y - r.sin*x
}

func newCholesky(capacity int) cholesky {
	return cholesky{
		rows:      newTable(capacity, capacity),
		rotations: make([]rotation, capacity),
	}
}

// push adds a last row to the matrix: off the diagonal as given, and on it
// diagonal + ridge. The ridge stands in for a pivot that is lost in rounding.
func (c *cholesky) push(off []float64, diagonal, ridge float64) {
	row := c.rows[c.size][:c.size]
	copy(row, off)
	c.forward(row)
	c.rows[c.size][c.size] = math.Sqrt(max(diagonal-dot(row, row), 0) + ridge)
	c.size++
}

// remove deletes row and column j of the matrix.
//
// Deleting row j of L does that to the product. But the later rows move up, and each then has
// one entry to the right of the diagonal, marked × here for j = 1:
//
//   - •
//   - •            • • ×
//   - • •     →    • • • ×
//   - • • •
//
// Rotating columns i and i+1 clears the × of row i, and must be done to all the rows beneath
// too. So each row in turn gets the rotations of the rows above it, and then adds its own.
func (c *cholesky) remove(j int) {
	c.size--
	for i := j; i < c.size; i++ {
		c.rows[i], c.rows[i+1] = c.rows[i+1], c.rows[i] // the deleted row's memory sinks to the end
		row := c.rows[i]
		left := row[j] // the entry in column k, after the rotations so far
		for k := j; k < i; k++ {
			row[k], left = c.rotations[k].apply(left, row[k+1])
		}
		c.rotations[i], row[i] = rotationOnto(left, row[i+1])
	}
}

// forward overwrites b with L⁻¹b.
func (c *cholesky) forward(b []float64) {
	for i, row := range c.rows[:c.size] {
		b[i] = (b[i] - dot(row[:i], b[:i])) / row[i]
	}
}

// solve overwrites b with (LLᵀ)⁻¹b.
func (c *cholesky) solve(b []float64) {
	c.forward(b)
	for i := c.size - 1; i >= 0; i-- {
		b[i] /= c.rows[i][i]
		addScaled(b[:i], -b[i], c.rows[i][:i])
	}
}
