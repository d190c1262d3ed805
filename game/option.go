package game

import (
	"slices"
	"strconv"
)

// Option is a rule that players may set: one field of Mechanics. Its values
// are some words, then a range of numbers; either may be missing.
type Option struct {
	name  string
	field func(*Mechanics) *uint8
	words []word
	// A number stands for itself, so no word's value may lie between low and high.
	low, high uint8
	// moot, if set, reports whether the other options leave this one with no effect.
	moot func(Mechanics) bool
	// usual is set by Variant.Options.
	usual uint8
}

// word is the name of one value of an option's field.
type word struct {
	text  string
	value uint8
}

func pitsOption(low, high uint8) Option {
	return Option{name: "pits", field: func(m *Mechanics) *uint8 { return &m.Pits }, low: low, high: high}
}

func seedsOption(high uint8) Option {
	return Option{name: "seeds", field: func(m *Mechanics) *uint8 { return &m.Seeds }, low: 2, high: high}
}

// The options that are the same in every game that has them.
var (
	saadasOption = Option{name: "saadas", field: func(m *Mechanics) *uint8 { return &m.Saadas }, low: 1, high: 4}
	roundsOption = Option{name: "rounds", field: func(m *Mechanics) *uint8 { return &m.Rounds }, words: []word{{"all", 0}}, low: 1, high: 99}
	endingOption = Option{
		name: "ending", field: func(m *Mechanics) *uint8 { return (*uint8)(&m.EmptyRow) },
		words: []word{{"cleared", uint8(PassIfEmpty)}, {"empty-side", uint8(EndIfMoverEmpty)}},
	}
	captureOption = Option{
		name: "capture", field: func(m *Mechanics) *uint8 { return (*uint8)(&m.OwnRow) },
		words: []word{{"always", uint8(CaptureAlways)}, {"occupied", uint8(CaptureOccupied)}, {"none", uint8(CaptureNone)}},
	}
	lapCaptureOption = Option{name: "capture", field: captureOption.field, words: append(slices.Clip(captureOption.words), word{"lap", uint8(CaptureAfterLap)})}
	sowingsOption    = Option{name: "sowings", field: saadasOption.field, words: []word{{"all", 0}}, low: 1, high: 4}
	pasuOption       = Option{name: "pasu", field: func(m *Mechanics) *uint8 { return &m.Pasu }, words: []word{{"none", 0}, {"4", 4}, {"6", 6}}}
	facingOption     = Option{
		name: "facing", field: func(m *Mechanics) *uint8 { return (*uint8)(&m.Reap) },
		words: []word{{"yes", uint8(ReapBoth)}, {"no", uint8(ReapOne)}},
	}
	takerOption = Option{
		name: "taker", field: func(m *Mechanics) *uint8 { return (*uint8)(&m.Taker) },
		words: []word{{"owner", uint8(OwnerTakes)}, {"sower", uint8(SowerTakes)}},
		moot:  func(m Mechanics) bool { return m.Pasu == 0 },
	}
	nextOption = Option{
		name: "next", field: func(m *Mechanics) *uint8 { return (*uint8)(&m.Next) },
		words: []word{{"alternate", uint8(StartAlternates)}, {"loser", uint8(LoserStarts)}, {"winner", uint8(WinnerStarts)}},
		moot:  func(m Mechanics) bool { return m.Rounds == 1 },
	}
	directionOption = Option{
		name: "direction", field: func(m *Mechanics) *uint8 { return (*uint8)(&m.Direction) },
		words: []word{{"anticlockwise", uint8(Anticlockwise)}, {"clockwise", uint8(Clockwise)}},
	}
	boardOption = Option{
		name: "board", field: func(m *Mechanics) *uint8 { return (*uint8)(&m.Deal) },
		words: []word{{"even", uint8(DealEven)}, {"random", uint8(DealRandom)}},
	}
)

// Name gives the word before the "=".
func (o Option) Name() string { return o.name }

// Words lists the values that are not numbers.
func (o Option) Words() []string {
	var words []string
	for _, w := range o.words {
		words = append(words, w.text)
	}
	return words
}

// Range gives the numbers allowed, and whether there are any.
func (o Option) Range() (low, high int, ok bool) { return int(o.low), int(o.high), o.high > 0 }

// Values lists every value, words first. Buttons carry a place in this list, so later releases only add to its end.
func (o Option) Values() []string {
	values := o.Words()
	for n := o.low; o.high > 0 && n <= o.high; n++ {
		values = append(values, o.format(n))
	}
	return values
}

// Default gives the value in force when none is set. Stored rules leave it out, so it never changes.
func (o Option) Default() string { return o.format(o.usual) }

func (o Option) format(value uint8) string {
	if i := slices.IndexFunc(o.words, func(w word) bool { return w.value == value }); i >= 0 {
		return o.words[i].text
	}
	return strconv.Itoa(int(value))
}

// synonyms are what people also type for a value.
var synonyms = map[string][]string{
	"yes": {"on", "true"}, "no": {"off", "false"}, "none": {"no", "off"},
	"anticlockwise": {"anti-clockwise", "counterclockwise", "counter-clockwise"},
}

func (o Option) parse(text string) (uint8, bool) {
	if i := slices.IndexFunc(o.words, func(w word) bool { return w.text == text || slices.Contains(synonyms[w.text], text) }); i >= 0 {
		return o.words[i].value, true
	}
	n, err := strconv.ParseUint(text, 10, 8)
	return uint8(n), err == nil && o.high > 0 && o.low <= uint8(n) && uint8(n) <= o.high
}

// choices describes the values in English.
func (o Option) choices() string {
	parts := o.Words()
	if o.high > 0 {
		parts = append(parts, o.format(o.low)+" to "+o.format(o.high))
	}
	return either(parts)
}
