package setup

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	day           = 24 * time.Hour
	defaultClock  = 3 * day
	eveningClock  = 5 * time.Minute
	shortestClock = time.Minute
	longestClock  = 30 * day
	noClock       = -time.Minute
)

var clockChoices = []string{"1m", "5m", "15m", "1h", "6h", "1d", "3d", "7d", "14d", "none"}

// clockUnit matches every spelling of a unit. Its first letter says which it is.
const clockUnit = `(?:seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w)`

var (
	clockPart   = regexp.MustCompile(`^(\d{1,7}(?:\.\d{1,3})?)(` + clockUnit + `)`)
	clockShape  = regexp.MustCompile(`(?i)^(?:[\d.]+` + clockUnit + `)+$`)
	spacedClock = regexp.MustCompile(`(?i)(\d)\s+(` + clockUnit + `)\b`)
	clockUnits  = map[byte]time.Duration{'s': time.Second, 'm': time.Minute, 'h': time.Hour, 'd': day, 'w': 7 * day}
)

// joinClocks makes one word of each number and the unit of time after it.
func joinClocks(text string) string {
	for letter, unit := range translatedUnits() {
		text = unit.ReplaceAllString(text, "${1}"+letter+"${2}")
	}
	return spacedClock.ReplaceAllString(text, "$1$2")
}

// parseClock reads "none", or a whole number of minutes written as "90m", "1h30m" or "3days".
func parseClock(word string) (time.Duration, bool) {
	if on, ok := ParseSwitch(word); word == "none" || ok && !on {
		return noClock, true
	}
	minutes := 0.0
	for word != "" {
		part := clockPart.FindStringSubmatch(word)
		if part == nil {
			return 0, false
		}
		n, err := strconv.ParseFloat(part[1], 64)
		if err != nil {
			return 0, false
		}
		minutes += n * clockUnits[part[2][0]].Seconds() / 60
		word = strings.TrimPrefix(word, part[0])
	}
	whole := math.Round(minutes) // 1.1h is not exactly 66 minutes in floating point
	if whole < shortestClock.Minutes() || whole > longestClock.Minutes() || math.Abs(minutes-whole) > 1e-6 {
		return 0, false
	}
	return time.Duration(whole) * time.Minute, true
}

func formatClock(clock time.Duration) string {
	switch {
	case clock <= 0:
		return "none"
	case clock%day == 0:
		return strconv.Itoa(int(clock/day)) + "d"
	case clock%time.Hour == 0:
		return strconv.Itoa(int(clock/time.Hour)) + "h"
	default:
		return strconv.Itoa(int(clock/time.Minute)) + "m"
	}
}
