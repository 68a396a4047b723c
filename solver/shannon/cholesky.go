package shannon

import "math"

// cholesky is the lower factor L of a positive definite matrix LLᵀ, which can
// gain or lose a row and column in quadratic time. The one in gonum's package mat would
// make the page's download too large.
type cholesky struct {
	rows     [][]float64 // row i uses its first i+1 entries
	size     int
	cos, sin []float64 // of the rotations in remove
}

func newCholesky(capacity int) cholesky {
	return cholesky{
		rows: newTable(capacity, capacity),
		cos:  make([]float64, capacity),
		sin:  make([]float64, capacity),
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

// remove deletes row and column j. Each later row moves up, and Givens
// rotations fold its last entry back under the diagonal.
func (c *cholesky) remove(j int) {
	c.size--
	for i := j; i < c.size; i++ {
		c.rows[i], c.rows[i+1] = c.rows[i+1], c.rows[i]
		row := c.rows[i]
		carry := row[j]
		for k := j; k < i; k++ {
			next := row[k+1]
			row[k], carry = c.cos[k]*carry+c.sin[k]*next, c.cos[k]*next-c.sin[k]*carry
		}
		row[i] = math.Hypot(carry, row[i+1])
		c.cos[i], c.sin[i] = carry/row[i], row[i+1]/row[i]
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
