package hub

import (
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

// ticketLength gives 50 bits.
const ticketLength = 10

// Query suggests challenges to post in a chat that the bot is not in.
func (h *Hub) Query(q chat.Query) {
	r := h.newRequest(chat.Origin{From: q.From, Language: q.Language})
	if spent, _ := h.requests.spent(q.From.ID, r.now); spent {
		return
	}
	h.requests.spend(q.From.ID, r.now)
	var suggestions []chat.Suggestion
	h.report(guard(func() error {
		ticket, err := r.ticket()
		if err != nil {
			return err
		}
		pen := r.pen()
		pen.Owner = button.Tag(ticket)
		setups, mistake := suggested(q.Words)
		for _, s := range setups {
			suggestions = append(suggestions, pen.Suggestion(r.me, s, r.now))
		}
		if mistake != nil {
			suggestions[0].Description = refusalLine(pen, mistake).String()
		}
		return nil
	}), "answering a query")
	h.spawn(func() { h.undelivered(q.Suggest(h.sending, suggestions)) })
}

// suggested gives the game that the words describe. While they describe none, it gives
// the games whose name they begin, or else every game, and what is wrong with the words.
func suggested(text string) (setups []setup.Setup, mistake error) {
	typed := strings.Fields(strings.ToLower(text))
	if len(text) > maxWords || len(typed) == 0 {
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

func everyGame() []setup.Setup {
	var all []setup.Setup
	offered := map[game.Variant]bool{}
	for _, rules := range game.Presets() {
		all, offered[rules.Variant()] = append(all, setup.Setup{Rules: rules}), true
	}
	for _, v := range game.Variants() {
		if !offered[v] {
			all = append(all, setup.Setup{Rules: v.Rules()})
		}
	}
	return all
}

// ticket gives what stands for the sender in a suggestion's buttons, since a press names only the presser.
func (r *request) ticket() (store.Ticket, error) {
	if p := r.preferences().profile; p.Ticket != "" && p.Name == r.me.Name {
		return p.Ticket, nil
	}
	fresh := store.Ticket(rand.Text()[:ticketLength])
	err := r.updateProfile(func(p *store.Profile) {
		if p.Name = r.me.Name; p.Ticket == "" {
			p.Ticket = fresh
		}
	})
	return r.preferences().profile.Ticket, err
}

// startInline makes the match of a posted suggestion, at its first press that counts.
func (r *request) startInline() error {
	return r.claim(match.NotOpen, func(s setup.Setup) error {
		minute, err := strconv.ParseInt(r.data.Arg(1), 36, 32)
		if err != nil || r.Place.Can.Has(chat.CanAnswer) {
			return errBadButton
		}
		if r.now.Sub(time.Unix(minute*60, 0)) > challengeLifetime {
			return refuse("refusal.expired")
		}
		profile, err := read(r.hub, func(tx *store.Tx) (store.Profile, error) { return tx.ProfileByTicket(store.Ticket(r.data.Owner)) })
		if errors.Is(err, store.ErrMissing) {
			return match.NotOpen
		} else if err != nil {
			return err
		}
		challenger, cancelling := match.Player{ID: profile.ID, Name: profile.Name}, r.data.Arg(2) == string(button.Cancel)
		if cancelling {
			s.Level = 0 // only a challenge can be withdrawn
		}
		b := r.newBoard(r.pressed)
		b.Serves, b.Style = [2]bool{true, true}, profile.Style
		d := r.newDraft(r.terms(s, challenger, match.Player{}), b)
		if err := r.answerSuggestion(d.Match, cancelling); err != nil {
			return err
		}
		return r.commit(d)
	})
}

func (r *request) answerSuggestion(m *match.Match, cancelling bool) error {
	challenger := m.Player(game.South).ID
	switch {
	case cancelling:
		return m.Withdraw(r.me.ID, r.now)
	case m.AgainstCPU() && r.me.ID != challenger:
		return match.NotSeated
	case !m.AgainstCPU():
		if err := m.Accept(r.me, r.now); err != nil {
			return err
		}
		if err := r.makeRoom(challenger); err != nil {
			return refuse("refusal.challenger-full")
		}
	}
	return r.makeRoom(r.me.ID)
}
