package hub

import (
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/setup"
	"mancala/game"
	"mancala/game/match"
	"mancala/store"
)

const (
	// codeLetters is Crockford's base 32, which has no letters that are easily confused.
	codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	// codeLength gives 60 bits.
	codeLength = 12
	// unprompted is what a place needs to follow moves made elsewhere.
	unprompted = chat.CanPost | chat.CanEdit
)

func newCode() store.Code {
	code := make([]byte, codeLength)
	rand.Read(code)
	for i, b := range code {
		code[i] = codeLetters[int(b)%len(codeLetters)]
	}
	return store.Code(code)
}

// parseCode reads a code as people copy it: in either case, with dashes or spaces, and O for 0.
func parseCode(text string) (store.Code, bool) {
	code := strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case unicode.IsSpace(r), unicode.Is(unicode.Pd, r):
			return -1
		case r == 'O':
			return '0'
		case r == 'I', r == 'L':
			return '1'
		}
		return r
	}, text)
	return store.Code(code), len(code) == codeLength && strings.Trim(code, codeLetters) == ""
}

func (h *Hub) startLinks(code store.Code) []string {
	var links []string
	for _, id := range slices.Sorted(maps.Keys(h.platforms)) {
		if link := h.platforms[id].StartLink(string(code)); link != "" {
			links = append(links, link)
		}
	}
	return links
}

// invite makes a challenge that whoever holds its code can take, in any chat.
func (r *request) invite() error {
	s, err := setup.Parse(r.command.Words, setup.Setup{Rules: r.defaultRules()}, false)
	switch {
	case err != nil:
		return err
	case s.Level != 0 || r.command.Named != nil:
		return refuse("refusal.invite-opponent")
	case !r.Place.Can.Has(unprompted):
		return refuse("refusal.cannot-follow")
	}
	if err := r.admit(); err != nil {
		return err
	}
	b := r.newBoard("")
	b.Serves[game.South] = true
	d := r.newDraft(r.terms(s, r.me, match.Player{}), b)
	d.Code = newCode()
	if err := r.commit(d); err != nil {
		return err
	}
	r.answerWithBoard()
	return nil
}

// join takes an invitation, and gives the game a board here too.
func (r *request) join() error {
	id, err := r.invitation()
	if err != nil {
		return err
	}
	if !r.Place.Can.Has(unprompted) {
		return refuse("refusal.cannot-follow")
	}
	if err := r.admit(); err != nil {
		return err
	}
	return r.hub.visit(id, func(d *draft) error {
		if err := r.codeUsable(d.Match); err != nil {
			return err
		}
		if err := d.Match.Accept(r.me, d.now); err != nil {
			return err
		}
		i, shared := d.BoardIn(r.room())
		if !shared {
			i, d.Boards = len(d.Boards), append(d.Boards, r.newBoard(""))
		}
		d.Boards[i].Serves[game.North] = true
		return r.begin(d)
	})
}

// invitation finds the open match of a typed code. Wrong guesses are limited.
func (r *request) invitation() (match.ID, error) {
	h := r.hub
	if spent, _ := h.guesses.spent(r.From.ID, r.now); spent {
		return 0, refuse("code.too-many")
	}
	code, ok := parseCode(r.word())
	if r.word() == "" {
		return 0, refuse("code.malformed")
	}
	rec, err := read(h, func(tx *store.Tx) (*store.Record, error) { return tx.GameByCode(code) })
	switch {
	case err == nil:
		return rec.Match.ID(), r.codeUsable(rec.Match)
	case !errors.Is(err, store.ErrMissing):
		return 0, err
	}
	if h.guesses.spend(r.From.ID, r.now); !ok {
		return 0, refuse("code.malformed")
	}
	return 0, refuse("code.unknown")
}

func (r *request) codeUsable(m *match.Match) error {
	switch {
	case m.Begun():
		return refuse("code.used")
	case m.Outcome().Reason == match.Expired:
		return refuse("code.expired")
	case m.Stage() == match.Ended:
		return refuse("code.cancelled")
	case m.Player(game.South).ID == r.me.ID:
		return refuse("code.own")
	}
	return nil
}
