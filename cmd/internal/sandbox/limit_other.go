//go:build !linux

package sandbox

// limitAllocation does nothing away from Linux, where only [watchMemory] limits a child.
func limitAllocation(uint64) {}
