package setup

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // neither the static binary nor its image has the system's

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"mancala/bots/internal/words"
)

// WallTime is a time on a chat's clocks, whatever their zone. The zero value is none.
type WallTime struct {
	// day is one of the kinds below, or else a date as days since 1970. Buttons carry it.
	day    int
	minute int
}

const (
	anyDay = iota + 1
	today
	tomorrow
	sunday    // and the six days after it
	firstDate = sunday + 7
)

var (
	dayNames = typedTable(map[words.Key]int{
		"typed.today": today, "typed.tomorrow": tomorrow, "typed.sunday": sunday, "typed.monday": sunday + 1, "typed.tuesday": sunday + 2,
		"typed.wednesday": sunday + 3, "typed.thursday": sunday + 4, "typed.friday": sunday + 5, "typed.saturday": sunday + 6,
	})
	// startsAt finds a day of up to two words, an hour, minutes and am or pm. An hour needs one of the last two.
	startsAt = regexp.MustCompile(`(?i)(?:^|\s)starts[\s=:]+["“«]?(\d{4}-\d\d-\d\d|[\pL\pM'’]*(?: [\pL\pM]+)??)[\s,T]*(?:at\s+)?(\d\d?)(?::(\d\d)\s*([ap]m)?|\s*([ap]m))["”»,]?(?:\s|$)`)
)

// cutWallTime takes starts= out of typed words, if it gives a time of day.
func cutWallTime(text string) (w WallTime, rest string, err error) {
	found := startsAt.FindStringSubmatch(text)
	if found == nil {
		return w, text, nil
	}
	w.day = dayNames()[fold(found[1])]
	if date, err := time.Parse(time.DateOnly, found[1]); err == nil {
		w.day = max(int(date.Unix()/int64(day.Seconds())), firstDate)
	} else if found[1] == "" || strings.EqualFold(found[1], "at") {
		w.day = anyDay
	}
	layout, half := "15:04", strings.ToLower(found[4]+found[5])
	if half != "" {
		layout = "3:04pm"
	}
	clock, err := time.Parse(layout, found[2]+":"+max(found[3], "00")+half)
	if w.minute = clock.Hour()*60 + clock.Minute(); err != nil || w.day == 0 {
		return w, text, Invalid(string(Starts), strings.TrimLeft(strings.TrimSpace(found[0])[len(Starts):], "=: "), startExamples)
	}
	return w, strings.Replace(text, found[0], " ", 1), nil
}

// Next gives the moment that is meant, in now's zone. Only one with a date, or today's, can be past.
func (w WallTime) Next(now time.Time) time.Time {
	year, month, date := now.Date()
	after := func(days int) time.Time {
		return inZone(time.Date(year, month, date+days, 0, w.minute, 0, 0, time.UTC), now.Location())
	}
	days, period := 0, 1
	switch {
	case w.day >= firstDate:
		year, month, date = 1970, time.January, 1
		return after(w.day)
	case w.day == today, w.day == tomorrow:
		return after(w.day - today)
	case w.day >= sunday:
		days, period = (w.day-sunday-int(now.Weekday())+7)%7, 7
	}
	if !after(days).After(now) {
		days += period
	}
	return after(days)
}

// inZone reads a time in UTC as one on a zone's clocks. One that a change of the clocks skips comes that much later.
func inZone(wall time.Time, zone *time.Location) time.Time {
	t := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), wall.Second(), wall.Nanosecond(), zone)
	return t.Add(max(0, wall.Sub(onClocks(t))))
}

// onClocks undoes inZone.
func onClocks(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// Repeat gives the first moment after another that is a whole number of periods from first.
// Periods of whole days keep to the time of day in first's zone.
func Repeat(first time.Time, period time.Duration, after time.Time) time.Time {
	for n := max(0, int(after.Sub(first)/period)-1); ; n++ {
		next := first.Add(time.Duration(n) * period)
		if period%day == 0 {
			next = inZone(onClocks(first).Add(time.Duration(n)*period), first.Location())
		}
		if next.After(after) {
			return next
		}
	}
}

// wallMark starts a WallTime in a Code.
const wallMark = "@"

func (w WallTime) code() string {
	return wallMark + strconv.FormatInt(int64(w.day)<<11|int64(w.minute), 36)
}

func wallTimeFromCode(digits string) (WallTime, bool) {
	n, err := strconv.ParseUint(digits, 36, 31)
	return WallTime{int(n >> 11), int(n & (1<<11 - 1))}, err == nil && n>>11 > 0
}

// ParseZone reads UTC, or a zone's name such as Asia/Kolkata. It takes no abbreviation, since most name several.
func ParseZone(name string) (*time.Location, bool) {
	if strings.EqualFold(name, "UTC") {
		return time.UTC, true
	}
	capitalised := strings.ReplaceAll(cases.Title(language.Und).String(strings.ReplaceAll(name, "_", " ")), " ", "_")
	for _, spelling := range []string{name, capitalised} {
		if zone, err := time.LoadLocation(spelling); err == nil && strings.Contains(name, "/") {
			return zone, true
		}
	}
	return time.UTC, false
}
