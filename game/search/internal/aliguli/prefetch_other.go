//go:build !amd64

package aliguli

// prefetch does nothing: Go has no portable way to ask for one.
func prefetch(*bucket) {}
