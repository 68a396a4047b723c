package quick

// Bit returns 1 for true and 0 for false. The compiler does this without a
// branch, which matters where the processor cannot foresee the answer.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
