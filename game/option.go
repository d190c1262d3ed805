package game

import (
	"slices"
	"strconv"
)

// slot is where Rules keeps an option's value.
type slot uint8

const (
	pitsSlot slot = iota
	seedsSlot
	saadasSlot
	endingSlot
	roundsSlot
	captureSlot
	boardSlot
	slots
)

// Option is a rule that players may set. Its values are some words, then a
// range of numbers; either may be missing.
type Option struct {
	name string
	slot slot
	// words are kept as their index, and numbers as themselves, so no word's
	// index may reach low.
	words     []string
	low, high uint8
	fallback  uint8
}

// Name gives the word before the "=".
func (o Option) Name() string { return o.name }

// Words lists the values that are not numbers.
func (o Option) Words() []string { return slices.Clone(o.words) }

// Range gives the numbers allowed, and whether there are any.
func (o Option) Range() (low, high int, ok bool) { return int(o.low), int(o.high), o.high > 0 }

// Values lists every value, words first. Later releases only add to its end.
func (o Option) Values() []string {
	values := o.Words()
	for n := o.low; o.high > 0 && n <= o.high; n++ {
		values = append(values, o.format(n))
	}
	return values
}

// Default gives the value in force when none is set.
func (o Option) Default() string { return o.format(o.fallback) }

func (o Option) format(value uint8) string {
	if int(value) < len(o.words) {
		return o.words[value]
	}
	return strconv.Itoa(int(value))
}

func (o Option) parse(text string) (uint8, bool) {
	if i := slices.Index(o.words, text); i >= 0 {
		return uint8(i), true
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
