package view

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/search"
)

// Pages of the set-up card. Any other is a field's name, then perhaps "." and which page of its values.
const (
	QuickPage  = ""
	CustomPage = "*"
	// SavePage, under button.Defaults, keeps the rules.
	SavePage = "!"
	// QuickOpponent picks the opponent, then returns to QuickPage.
	QuickOpponent = "^"
)

// sheetsOf splits a field's values into pages, leaving a row for turning them.
func sheetsOf(f setup.Field) [][]string {
	return slices.Collect(slices.Chunk(f.Values, (chat.MaxRows-1)*chat.MaxRowButtons))
}

// quickSetup gives a row to each game that starts in one tap, the chat's own first if it has one.
func quickSetup(p Renderer, s setup.Setup) chat.View {
	offered := game.Presets()
	if !slices.Contains(offered, s.Rules) {
		offered = slices.Insert(offered, 0, s.Rules)
	}
	var rows [][]chat.Button
	for _, rules := range offered {
		rows = append(rows, []chat.Button{Toned(p.Button(PresetLabel(p, rules), button.Start, s.Preset(rules).Code()), chat.Primary)})
	}
	rows = append(rows, []chat.Button{
		p.Button(p.Text("field.opponent"), button.Setup, s.Code(), QuickOpponent),
		p.Button(p.Text("button.options"), button.Setup, s.Code(), CustomPage),
		p.Button(p.Text("button.more"), button.Setup, s.Code(), string(setup.Game)),
	})
	if s.Level != 0 && len(rows) < chat.MaxRows {
		rows = append(rows, PeopleButtons(p, s.Rules)...)
	}
	return chat.View{Lines: Lines(p.Say("setup.title"), Against(p, s), p.Say("setup.quick")), Buttons: rows}
}

// Against names the opponent of a setup.
func Against(p Renderer, s setup.Setup) chat.Line {
	switch {
	case s.Shared:
		return p.Say("setup.against-cpu", words.Text("name", valueLabel(p, setup.Opponent, setup.Here)))
	case s.Invited:
		return p.Say("setup.against-friend")
	case s.Level == 0 && p.playsAcrossChats():
		return p.Say("setup.against-next")
	case s.Level == 0:
		return p.Say("setup.against-anyone")
	}
	return p.Say("setup.against-cpu", words.Line("name", p.CPU(s.Level)))
}

// DrawSetup draws a page of the set-up card. Under button.Defaults it sets a chat's rules alone.
func DrawSetup(p Renderer, verb button.Verb, s setup.Setup, page string) (chat.View, bool) {
	fields := s.Fields()
	if verb == button.Defaults {
		fields = s.RuleFields()
	}
	switch {
	case page == CustomPage:
		return customSetup(p, verb, s, fields), true
	case page == QuickPage && verb == button.Setup && s.Format == "":
		return quickSetup(p, s), true
	}
	name, sheet, _ := strings.Cut(page, ".")
	back := CustomPage
	if page == QuickOpponent {
		name, back = string(setup.Opponent), QuickPage
	}
	i := slices.IndexFunc(fields, func(f setup.Field) bool { return f.Name == setup.Name(name) })
	n, err := strconv.Atoi("0" + sheet)
	if i < 0 || err != nil || n >= len(sheetsOf(fields[i])) {
		return chat.View{}, false
	}
	if setup.IsHouseRule(fields[i].Name) {
		return houseRulePage(p, verb, s, fields[i]), true
	}
	return picker(p, verb, s, fields[i], n, back), true
}

func customSetup(p Renderer, verb button.Verb, s setup.Setup, fields []setup.Field) chat.View {
	var buttons []chat.Button
	for _, f := range fields {
		if !setup.IsHouseRule(f.Name) {
			buttons = append(buttons, p.Button(p.Text(words.Key("field").With(string(f.Name))), verb, s.Code(), string(f.Name)))
		}
	}
	if questions := s.Questions(); len(questions) > 0 {
		buttons = slices.Insert(buttons, 1, p.Button(p.Text("button.house-rules"), verb, s.Code(), string(questions[0])))
	}
	variant := s.Rules.Variant()
	rules := Lines(Bold(p.Title(variant)), p.Rules(s.Rules))
	if verb == button.Defaults {
		return chat.View{
			Lines: Paragraphs(Lines(p.Say("setup.defaults")), rules),
			Buttons: append(Rows(3, buttons...), []chat.Button{
				Toned(p.Button(p.Text("button.save"), verb, s.Code(), SavePage), chat.Success), p.Button(p.Text("button.back"), button.Setting),
			}),
		}
	}
	if s.Format != "" {
		return tournamentPage(p, s, buttons)
	}
	clock := s.Clock()
	if !p.Can.Has(chat.CanPost) {
		clock = 0
	}
	terms := Conditions(p, Starter(s, p.Say("player.you"), p.Say("player.opponent")), clock, s.Rated())
	terms = Join(" ", terms, SeriesTerms(p, s.Games()))
	return chat.View{
		Lines:   Paragraphs(rules, Lines(Against(p, s.For(p.Reader)), terms), Lines(p.Say("setup.custom"))),
		Buttons: append(Rows(3, buttons...), []chat.Button{Toned(p.Button(p.Text("button.start"), button.Start, s.Code()), chat.Success)}),
	}
}

// tournamentPage sums up a tournament's setup, over the buttons that change it.
func tournamentPage(p Renderer, s setup.Setup, buttons []chat.Button) chat.View {
	text := Lines(p.Say("setup.tournament"), Join(" ", Plain(p.Title(s.Rules.Variant())+"."), p.HouseRules(s.Rules)))
	for _, f := range s.Fields()[len(s.RuleFields()):] {
		text = append(text, Join(": ", p.Say(words.Key("field").With(string(f.Name))), Plain(fieldLabel(p, s, f.Name, f.Value))))
	}
	text = append(text, Periods(p, s.Every, s.Pace)...)
	open := Toned(p.Button(p.Text("button.open-sign-up"), button.Organise, s.Code()), chat.Success)
	return chat.View{Lines: text, Buttons: append(Rows(3, buttons...), []chat.Button{open})}
}

// Periods says how often a tournament repeats and a league's stages open, if they do.
func Periods(p Renderer, every, pace time.Duration) (lines []chat.Line) {
	if pace > 0 {
		lines = append(lines, p.Say("tournament.pace", words.Text("time", p.Duration(pace))))
	}
	if every > 0 {
		lines = append(lines, p.Say("tournament.every", words.Text("time", p.Duration(every))))
	}
	return lines
}

// picker offers one field's values. Each button carries the setup that it would make.
func picker(p Renderer, verb button.Verb, s setup.Setup, f setup.Field, sheet int, back string) chat.View {
	sheets := sheetsOf(f)
	press := func(label string, changed setup.Setup) chat.Button {
		return p.Button(label, verb, changed.Code(), back)
	}
	buttons, perRow := valueButtons(p, s, f, sheets[sheet], press)
	name, rows := string(f.Name), Rows(perRow, buttons...)
	text := append(Lines(Bold(p.Text(words.Key("field").With(name)))), p.Lines(words.Key("explain").With(name))...)
	switch f.Name {
	case setup.Game:
		rows = gameRows(p, func(v game.Variant) chat.Button { return buttons[v] })
	case setup.Opponent:
		text = append(text, p.Say("setup.next-level", words.Text("game", p.Title(s.Rules.Variant()))))
		rows = append(levelRows(p, s, press), Rows(2, buttons[search.Master:]...)...)
	}
	// The last argument keeps this apart from the button of the value in force.
	nav := []chat.Button{p.Button(p.Text("button.back"), verb, s.Code(), back, button.No)}
	for i, to := range []int{sheet - 1, sheet + 1} {
		if 0 <= to && to < len(sheets) {
			nav = append(nav, p.Button([]string{"◀", "▶"}[i], verb, s.Code(), string(f.Name)+"."+strconv.Itoa(to)))
		}
	}
	return chat.View{Lines: text, Buttons: append(rows, nav)}
}

// levelRows offers the CPU's levels by number, with a star on the one that suits the reader.
func levelRows(p Renderer, s setup.Setup, press func(label string, changed setup.Setup) chat.Button) [][]chat.Button {
	var buttons []chat.Button
	chosen, suited := s.For(p.Reader).Level, setup.Setup{Rules: s.Rules, Level: setup.Suited}.For(p.Reader).Level
	for _, level := range search.Levels() {
		label := strconv.Itoa(int(level))
		changed, _ := s.With(setup.CPU, label) // every level is a value
		if level == suited {
			label += "★"
		}
		buttons = append(buttons, Ticked(press(label, changed), level == chosen))
	}
	return Rows(chat.MaxRowButtons, buttons...)
}

// valueButtons gives a button for each of some values of a field, and how many suit a row.
func valueButtons(p Renderer, s setup.Setup, f setup.Field, values []string, press func(label string, changed setup.Setup) chat.Button) (buttons []chat.Button, perRow int) {
	perRow = chat.MaxRowButtons
	for _, value := range values {
		changed, err := s.With(f.Name, value)
		if err != nil || !p.playsAcrossChats() && (value == setup.Friend || value == setup.Anyone && !p.Can.Has(chat.CanShare)) {
			continue
		}
		label := fieldLabel(p, changed, f.Name, value)
		if len([]rune(label)) > 4 {
			perRow = max(2, (len(values)+chat.MaxRows-2)/(chat.MaxRows-1))
		}
		buttons = append(buttons, Ticked(press(label, changed), value == f.Value))
	}
	return buttons, perRow
}

// fieldLabel labels the value that a field has in a setup.
func fieldLabel(p Renderer, s setup.Setup, name setup.Name, value string) string {
	if span := map[setup.Name]time.Duration{setup.Clock: s.Clock(), setup.Starts: s.Starts}[name]; span > 0 {
		return p.Duration(span)
	} else if name == setup.Starts && s.At != (setup.WallTime{}) {
		return p.Text("value.starts.typed")
	}
	return valueLabel(p, name, value)
}

// valueLabel labels one value of a field.
func valueLabel(p Renderer, name setup.Name, value string) string {
	key := words.Key("value").With(string(name)).With(value)
	switch {
	case name == setup.Game:
		key = words.Key("game").With(value)
	case value == setup.Anyone && p.playsAcrossChats():
		key = "button.find"
	}
	if p.Has(key) {
		return p.Text(key)
	}
	return value
}

// SetupCard is a page that is known to exist.
func SetupCard(verb button.Verb, s setup.Setup, name string) Page {
	return func(p Renderer) chat.View {
		v, _ := DrawSetup(p, verb, s, name)
		return v
	}
}

// SetupPressed gives the page that a button leads to, if there is one.
func SetupPressed(p Renderer, data button.Data) (Page, bool) {
	s, ok := setup.FromCode(data.Arg(0))
	if ok {
		_, ok = DrawSetup(p, data.Verb, s, data.Arg(1))
	}
	return SetupCard(data.Verb, s, data.Arg(1)), ok
}
