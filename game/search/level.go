package search

import (
	"fmt"
	"strconv"
	"strings"
)

// Level is how well the CPU plays, from First to Master. The zero value is no level.
type Level uint8

// First is the weakest level. The others here are those that have a name as well as a number.
const (
	First  Level = 1
	Easy   Level = 2
	Medium Level = 4
	Hard   Level = 7
	Master Level = 10
)

var levelNames = map[Level]string{Easy: "easy", Medium: "medium", Hard: "hard", Master: "master"}

// Levels lists every level, weakest first.
func Levels() (all []Level) {
	for l := First; l <= Master; l++ {
		all = append(all, l)
	}
	return all
}

// String gives the level's name, or its number if it has none. Matches and results are stored under it.
func (l Level) String() string {
	if name, ok := levelNames[l]; ok {
		return name
	}
	return strconv.Itoa(int(l))
}

// ParseLevel reads a level's number, or its name in any letter case.
func ParseLevel(text string) (Level, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	for _, l := range Levels() {
		if word == l.String() || word == strconv.Itoa(int(l)) {
			return l, nil
		}
	}
	return 0, fmt.Errorf("%q is not a level: choose 1 to 10, %s, %s, %s or %s", text, Easy, Medium, Hard, Master)
}
