package play

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strconv"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// ticketLength gives 50 bits.
const ticketLength = 10

// Suggest gives challenges to post in a chat that the bot is not in.
func (*Commands) Suggest(r *request.Request, text string) ([]chat.Suggestion, error) {
	ticket, err := ticketOf(r)
	if err != nil {
		return nil, err
	}
	p := r.Renderer()
	p.Owner = button.Tag(ticket)
	setups, mistake := suggested(text)
	var suggestions []chat.Suggestion
	for _, s := range setups {
		suggestions = append(suggestions, suggestion(p, r.Me, s, r.Now))
	}
	if mistake != nil {
		suggestions[0].Description = request.RefusalLine(p, mistake).String()
	}
	return suggestions, nil
}

// suggested gives the game that the words describe. While they describe none, it gives
// the games whose name they begin, or else every game, and what is wrong with the words.
func suggested(text string) (setups []setup.Setup, mistake error) {
	typed := strings.Fields(strings.ToLower(text))
	if len(text) > request.MaxWords || len(typed) == 0 {
		return everyGame(), nil
	}
	s, mistake := setup.Parse(text, setup.Setup{Rules: game.Variants()[0].Rules()}, false)
	if mistake == nil {
		return []setup.Setup{s}, nil
	}
	named, unknown := game.ParseVariant(typed[0])
	setups = slices.DeleteFunc(everyGame(), func(s setup.Setup) bool {
		return !strings.HasPrefix(s.Rules.Variant().String(), typed[0]) && (unknown != nil || s.Rules.Variant() != named)
	})
	switch {
	case len(setups) == 0:
		return everyGame(), mistake
	case len(typed) == 1:
		return setups, nil // the name is still being typed
	}
	return setups, mistake
}

func everyGame() (all []setup.Setup) {
	for _, rules := range game.Presets() {
		all = append(all, setup.Setup{}.Preset(rules))
	}
	for _, v := range game.Variants() {
		if !slices.ContainsFunc(all, func(s setup.Setup) bool { return s.Rules.Variant() == v }) {
			all = append(all, setup.Setup{Rules: v.Rules()})
		}
	}
	return all
}

// ticketOf gives what stands for the sender in a suggestion's buttons, since a press names only the presser.
func ticketOf(r *request.Request) (store.Ticket, error) {
	if p := r.Preferences().Profile; p.Ticket != "" && p.Name == r.Me.Name {
		return p.Ticket, nil
	}
	fresh := store.Ticket(rand.Text()[:ticketLength])
	err := r.UpdateProfile(func(p *store.Profile) { p.Name, p.Ticket = r.Me.Name, cmp.Or(p.Ticket, fresh) })
	return r.Preferences().Profile.Ticket, err
}

// StartInline makes the match of a posted suggestion, at its first press that counts.
func (c *Commands) StartInline(r *request.Request) (request.Response, error) {
	return c.claim(r, match.NotOpen, func(s setup.Setup) (request.Response, error) { return request.Response{}, c.startInline(r, s) })
}

func (c *Commands) startInline(r *request.Request, s setup.Setup) error {
	minute, err := strconv.ParseInt(r.Data.Arg(1), 36, 32)
	if err != nil || r.Place.Can.Has(chat.CanAnswer) {
		return request.ErrBadButton
	}
	if r.Now.Sub(time.Unix(minute*60, 0)) > challengeLifetime {
		return request.Refuse("refusal.expired")
	}
	challenger, err := request.Read(r, func(tx *store.Tx) store.Profile {
		p, _ := tx.ProfileByTicket(store.Ticket(r.Data.Owner)) // it is empty if there is none
		return p
	})
	if err != nil || challenger.ID == "" {
		return cmp.Or[error](err, match.NotOpen)
	}
	cancelling := r.Data.Arg(2) == string(button.Cancel)
	if cancelling {
		s.Level, s.Shared = 0, false // only a challenge can be withdrawn
	}
	b := newBoard(r, r.Pressed)
	b.Serves, b.Style = [2]bool{true, true}, challenger.Style
	d := c.create(r, s, match.Player{ID: challenger.ID, Name: challenger.Name}, match.Player{}, b)
	switch m := d.Match; {
	case cancelling:
		err = m.Withdraw(r.Me.ID, d.Now)
	case m.Phase() == match.Challenged:
		err = accept(r, d, r.Data.Arg(3))
	case r.Me.ID != challenger.ID:
		err = match.NotSeated
	}
	if err != nil {
		return err
	}
	return r.Commit(d)
}
