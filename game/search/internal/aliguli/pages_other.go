//go:build !linux

package aliguli

// adviseHugePages does nothing: only Linux takes such advice.
func adviseHugePages(table) {}
