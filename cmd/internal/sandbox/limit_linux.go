package sandbox

import "syscall"

// limitAllocation has the system refuse this process more than so many bytes of memory.
func limitAllocation(bytes uint64) {
	// It fails only if the user has set a lower limit, which then holds.
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: bytes, Max: bytes})
}
