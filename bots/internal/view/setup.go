package view

import (
	"slices"
	"strconv"
	"strings"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/match"
)

// Pages of the set-up card. Any other is a field's name, then perhaps "." and which page of its values.
const (
	QuickPage  = ""
	CustomPage = "*"
	// SavePage, under button.Defaults, keeps the rules.
	SavePage = "!"
	// quickOpponent picks the opponent, then returns to QuickPage.
	quickOpponent = "^"
)

// valuesPerPage leaves a row for turning the pages.
const valuesPerPage = (chat.MaxRows - 1) * chat.MaxRowButtons

// preset labels a game that starts in one tap.
func (p Pen) preset(rules game.Rules) string {
	title := words.Text("game", p.Title(rules.Variant()))
	switch {
	case rules.Rounds() > 1:
		return p.Text("preset.rounds", title, words.Count(rules.Rounds()))
	case rules != rules.Variant().Rules():
		return p.Text("preset.custom", title)
	case rules.Rounds() == 0:
		return p.Text("preset.full", title)
	default:
		return p.Title(rules.Variant())
	}
}

// presets gives a row for each game that starts in one tap, the chat's own first if it has one.
func (p Pen) presets(s setup.Setup) [][]chat.Button {
	offered := game.Presets()
	if !slices.Contains(offered, s.Rules) {
		offered = slices.Insert(offered, 0, s.Rules)
	}
	var buttons []chat.Button
	for _, s.Rules = range offered {
		buttons = append(buttons, toned(p.card(p.preset(s.Rules), button.Start, s.Code()), chat.Primary))
	}
	return rows(1, buttons...)
}

// Greeting welcomes a newcomer with a game in one tap, and offers their unfinished one, if any.
func (p Pen) Greeting(s setup.Setup, unfinished *match.Match) chat.View {
	v := chat.View{
		Lines: paragraphs(p.Lines("greeting"), lines(p.against(s))),
		Buttons: append(p.presets(s), []chat.Button{
			toned(p.card(p.Text("button.learn"), button.Open, "learn"), chat.Success),
			p.card(p.Text("button.more"), button.Setup, s.Code(), CustomPage),
		}),
	}
	if unfinished != nil && len(v.Buttons) < chat.MaxRows {
		v.Buttons = append(v.Buttons, []chat.Button{toned(p.about(unfinished, p.Text("button.continue"), button.Which, "board"), chat.Success)})
	}
	return v
}

func (p Pen) against(s setup.Setup) chat.Line {
	if s.Level == 0 {
		return p.Say("setup.against-anyone")
	}
	return p.Say("setup.against-cpu", words.Text("name", p.value(setup.Opponent, s.Level.String())))
}

// Setup draws a page of the set-up card. Under button.Defaults it sets a chat's rules alone.
func (p Pen) Setup(verb button.Verb, s setup.Setup, page string) (chat.View, bool) {
	fields := s.Fields()
	if verb == button.Defaults {
		fields = s.RuleFields()
	}
	switch {
	case page == CustomPage:
		return p.custom(verb, s, fields), true
	case page == QuickPage && verb == button.Setup:
		return chat.View{
			Lines: lines(p.Say("setup.title"), p.against(s), p.Say("setup.quick")),
			Buttons: append(p.presets(s), []chat.Button{
				p.card(p.Text("field.opponent"), verb, s.Code(), quickOpponent),
				p.card(p.Text("button.more"), verb, s.Code(), CustomPage),
			}),
		}, true
	}
	name, sheet, _ := strings.Cut(page, ".")
	back := CustomPage
	if page == quickOpponent {
		name, back = string(setup.Opponent), QuickPage
	}
	i := slices.IndexFunc(fields, func(f setup.Field) bool { return f.Name == setup.Name(name) })
	n, err := strconv.Atoi("0" + sheet)
	if i < 0 || err != nil || n >= (len(fields[i].Values)+valuesPerPage-1)/valuesPerPage {
		return chat.View{}, false
	}
	return p.picker(verb, s, fields[i], n, back), true
}

func (p Pen) custom(verb button.Verb, s setup.Setup, fields []setup.Field) chat.View {
	var buttons []chat.Button
	for _, f := range fields {
		buttons = append(buttons, p.card(p.Text(words.Key("field").With(string(f.Name))), verb, s.Code(), string(f.Name)))
	}
	variant := s.Rules.Variant()
	rules := lines(bold(p.Title(variant)), p.Say(words.Key("goal").With(variant.String())), p.Rules(s.Rules))
	if verb == button.Defaults {
		return chat.View{
			Lines: paragraphs(lines(p.Say("setup.defaults")), rules),
			Buttons: append(rows(3, buttons...), []chat.Button{
				toned(p.card(p.Text("button.save"), verb, s.Code(), SavePage), chat.Success), p.card(p.Text("button.back"), button.Setting),
			}),
		}
	}
	clock := s.Clock()
	if !p.Can.Has(chat.CanPost) {
		clock = 0
	}
	terms := p.conditions(starter(s, p.Say("player.you"), p.Say("player.opponent")), clock, s.Level == 0 && !s.Unrated)
	return chat.View{
		Lines:   paragraphs(rules, lines(p.against(s), terms), lines(p.Say("setup.custom"))),
		Buttons: append(rows(3, buttons...), []chat.Button{toned(p.card(p.Text("button.start"), button.Start, s.Code()), chat.Success)}),
	}
}

// picker offers one field's values. Each button carries the setup that it would make.
func (p Pen) picker(verb button.Verb, s setup.Setup, f setup.Field, sheet int, back string) chat.View {
	first := sheet * valuesPerPage
	values := f.Values[first:min(first+valuesPerPage, len(f.Values))]
	var buttons []chat.Button
	perRow := chat.MaxRowButtons
	for _, value := range values {
		changed, err := s.With(f.Name, value)
		if err != nil || value == setup.Anyone && !p.Can.Has(chat.CanShare) {
			continue
		}
		label := p.value(f.Name, value)
		if f.Name == setup.Clock && changed.Clock() > 0 {
			label = p.Span(changed.Clock())
		}
		if len([]rune(label)) > 4 {
			perRow = max(2, (len(values)+chat.MaxRows-2)/(chat.MaxRows-1))
		}
		buttons = append(buttons, ticked(p.card(label, verb, changed.Code(), back), value == f.Value))
	}
	turn := func(label string, to int) chat.Button {
		return p.card(label, verb, s.Code(), string(f.Name)+"."+strconv.Itoa(to))
	}
	// The last argument keeps this apart from the button of the value in force.
	nav := []chat.Button{p.card(p.Text("button.back"), verb, s.Code(), back, button.No)}
	if sheet > 0 {
		nav = append(nav, turn("◀", sheet-1))
	}
	if first+len(values) < len(f.Values) {
		nav = append(nav, turn("▶", sheet+1))
	}
	name := string(f.Name)
	return chat.View{
		Lines:   append(lines(bold(p.Text(words.Key("field").With(name)))), p.Lines(words.Key("explain").With(name))...),
		Buttons: append(rows(perRow, buttons...), nav),
	}
}

// value labels one value of a field.
func (p Pen) value(name setup.Name, value string) string {
	key := words.Key("value").With(string(name)).With(value)
	if name == setup.Game {
		key = words.Key("game").With(value)
	}
	if p.Has(key) {
		return p.Text(key)
	}
	return value
}
