//go:build race

package aliguli

const racing = true
