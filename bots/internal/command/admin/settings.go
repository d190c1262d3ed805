package admin

import (
	"cmp"
	"slices"
	"strings"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/store"
)

// admins is the value of view.OrganisersName that keeps tournaments to them.
const admins = "admins"

// Settings opens the admins' card, after making any changes that are typed.
func (c *Commands) Settings(r *request.Request) (request.Response, error) {
	names := []string{view.StyleName, view.LanguageName, view.PingsName, view.ChannelsName, view.OrganisersName, view.ThreadsName, view.TimeZoneName}
	var changes []view.Choice
	var rules []string
	for _, choice := range view.ParseChoices(r.Command.Words, names...) {
		if slices.Contains(names, choice.Name) {
			changes = append(changes, choice)
		} else {
			rules = append(rules, strings.TrimSuffix(choice.Name+"="+choice.Value, "="))
		}
	}
	if rules != nil {
		s, err := setup.Parse(strings.Join(rules, " "), setup.Setup{Rules: r.Preferences().DefaultRules()}, false)
		if err != nil || !s.RulesOnly() {
			return request.Response{}, cmp.Or(err, request.Refuse("refusal.rules-only"))
		}
		changes = append(changes, view.Choice{Name: view.RulesName, Value: s.Rules.String()})
	}
	return c.apply(r, "", changes...)
}

// Setting is a button on the card: it opens a page, or makes a change there.
func (c *Commands) Setting(r *request.Request) (request.Response, error) {
	switch name, value := r.Data.Arg(0), r.Data.Arg(1); {
	case name == view.StuckName:
		return c.listStuck(r)
	case name == view.RulesName:
		return request.Response{}, request.ErrBadButton
	case value == "":
		return c.apply(r, name)
	default:
		return c.apply(r, name, view.Choice{Name: name, Value: value})
	}
}

// Defaults is a button on the card that sets the chat's game and rules.
func (c *Commands) Defaults(r *request.Request) (request.Response, error) {
	if s, ok := setup.FromCode(r.Data.Arg(0)); ok && r.Data.Arg(1) == view.SavePage {
		return c.apply(r, "", view.Choice{Name: view.RulesName, Value: s.Rules.String()})
	}
	if page, ok := view.SetupPressed(r.Renderer(), r.Data); ok {
		return request.Card(page), nil
	}
	return request.Response{}, request.ErrBadButton
}

// apply makes all of the changes or none, then shows a page of the card.
func (c *Commands) apply(r *request.Request, page string, changes ...view.Choice) (none request.Response, err error) {
	before := r.Preferences().Settings
	if len(changes) > 0 {
		space := r.Place.Space
		err := r.Update(func(tx *store.Tx) error {
			s := tx.Settings(space)
			for _, choice := range changes {
				if err := c.applyOne(r, &s, choice); err != nil {
					return err
				}
			}
			return tx.PutSettings(space, s)
		})
		if err != nil {
			return none, err
		}
	}
	after := r.Preferences().Settings
	if before.Style != after.Style || before.Language != after.Language {
		// Boards in other rooms follow at their next move, as do any past the first few here.
		const redrawn = 20
		here, err := c.Matches.In(r.Place.Room, redrawn)
		c.Jobs.Report(cmp.Or(err, c.Matches.UpdateAll(matches.IDs(here), matches.Redraw)), "redrawing boards")
	}
	shown := spaceSettings{Settings: after, Rules: r.Preferences().DefaultRules(), Room: r.Place.Room, Localizers: c.Words.Localizers()}
	return request.Card(func(p view.Renderer) chat.View {
		v := settingsView(p, shown, page)
		if r.From.Kind == chat.Masked {
			v.Lines = view.Paragraphs(v.Lines, view.Lines(p.Say("settings.anonymous")))
		}
		return v
	}), nil
}

func (c *Commands) applyOne(r *request.Request, s *store.Settings, choice view.Choice) (err error) {
	value := strings.ToLower(choice.Value)
	switch choice.Name {
	case view.RulesName:
		s.Rules = choice.Value
	case view.LanguageName:
		s.Language, err = view.ParseLanguage(c.Words, choice.Value)
	case view.PingsName:
		s.NoPings, err = view.ParseOff(view.PingsName, choice.Value)
	case view.ThreadsName:
		var ok bool
		if s.Threads, ok = setup.ParseSwitch(value); !ok {
			err = setup.Invalid(choice.Name, choice.Value, view.Switches)
		}
	case view.TimeZoneName:
		zone, ok := setup.ParseZone(choice.Value)
		if s.TimeZone = zone.String(); !ok {
			err = request.Refuse("input.bad-zone", words.Line("word", view.Quote(choice.Value)))
		}
	case view.OrganisersName:
		if s.AdminsOrganise = value == admins; value != admins && value != setup.Anyone {
			err = setup.Invalid(choice.Name, choice.Value, []string{setup.Anyone, admins})
		}
	case view.StyleName:
		if s.Style = ""; value != view.Auto {
			s.Style, err = view.ParseStyle(choice.Value)
		}
	case view.ChannelsName:
		if value == view.Elsewhere && !slices.Contains(s.Rooms, r.Place.Room) {
			return request.Refuse("refusal.not-listed")
		}
		s.Rooms = slices.DeleteFunc(s.Rooms, func(room chat.RoomID) bool { return room == r.Place.Room || value == view.Everywhere })
		if value == view.Here {
			s.Rooms = append(s.Rooms, r.Place.Room)
		} else if value != view.Everywhere && value != view.Elsewhere {
			err = setup.Invalid(choice.Name, choice.Value, []string{view.Here, view.Elsewhere, view.Everywhere})
		}
	default:
		err = request.ErrBadButton
	}
	return err
}
