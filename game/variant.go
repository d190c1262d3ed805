package game

import "slices"

// Variant is one of the games. Buttons carry its number, so that never changes.
type Variant uint8

// The games, in the order of descriptions.
const (
	AliGuli Variant = iota
	Kalah
	Avalanche
	Oware
	Toguz
	Bestemshe
	Pallanguzhi
	Congkak
	Sungka
	Mangala
)

// descriptions lists every game, in the order that menus show them. A new one goes last.
var descriptions = []description{
	aliGuli,
	kalah,
	avalanche,
	oware,
	toguz,
	bestemshe,
	pallanguzhi,
	congkak,
	sungka,
	mangala,
}

// description is all that sets one game apart.
type description struct {
	// name is for notation, and title for people.
	name, title string
	// spellings are its other names in any script, with commas between them.
	spellings string
	// relatives are games with other rules that someone may ask for, to which this one is the closest.
	relatives string
	// usual is how it is played with every option at its default.
	usual Mechanics
	// options may only grow at the end, since buttons carry their values by position.
	options []Option
}

// Variants lists every game, the main two first.
func Variants() []Variant {
	all := make([]Variant, len(descriptions))
	for i := range all {
		all[i] = Variant(i)
	}
	return all
}

// String gives the name used in notation, such as "aliguli".
func (v Variant) String() string { return descriptions[v].name }

// Title gives the name that people use, such as "Ali Guli Mane".
func (v Variant) Title() string { return descriptions[v].title }

// Options lists what can be set in this game.
func (v Variant) Options() []Option {
	options, usual := slices.Clone(descriptions[v].options), v.Rules()
	for i := range options {
		options[i].usual = *options[i].field(&usual.mechanics)
	}
	return options
}

// AllOptions lists the options of every game, in the order of the games. Two games' options may share a name.
func AllOptions() (options []Option) {
	for _, v := range Variants() {
		options = append(options, v.Options()...)
	}
	return options
}

// Rules gives the game with every option at its default.
func (v Variant) Rules() Rules { return Rules{v, descriptions[v].usual} }

// Presets lists the games to offer in one tap, the best first game first.
func Presets() []Rules {
	short := AliGuli.Rules()
	short.mechanics.Rounds = 2
	return []Rules{short, AliGuli.Rules(), Kalah.Rules()}
}
