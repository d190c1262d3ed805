package search

import (
	"fmt"
	"strings"
)

// Level is how well the CPU plays. The zero value is no level.
type Level uint8

// The levels, weakest first.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Master
)

// Levels lists every level, weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Master} }

// String gives the name that players type, such as "easy".
func (l Level) String() string {
	if l < Easy || l > Master {
		return fmt.Sprintf("level(%d)", uint8(l))
	}
	return [...]string{Easy: "easy", Medium: "medium", Hard: "hard", Master: "master"}[l]
}

// ParseLevel reads a level's name in any letter case.
func ParseLevel(name string) (Level, error) {
	for _, level := range Levels() {
		if strings.EqualFold(strings.TrimSpace(name), level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("%q is not a level: choose %s, %s, %s or %s", name, Easy, Medium, Hard, Master)
}
