package play

import (
	"cmp"
	"crypto/rand"
	"errors"
	"strings"
	"unicode"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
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

// Invite makes a challenge that whoever holds its code can take, in any chat.
func (c *Commands) Invite(r *request.Request) (none request.Response, err error) {
	s, err := setup.ParseFrom(r.Command.Words, setup.Setup{Rules: r.Preferences().DefaultRules()}, false)
	if err == nil && (s.Level != 0 || s.Shared || r.Command.Named != nil) {
		err = request.Refuse("refusal.invite-opponent")
	}
	if err := cmp.Or(err, checkCanFollow(r)); err != nil {
		return none, err
	}
	b := newBoard(r, "")
	b.Serves[game.South] = true
	d, err := c.create(r, s, match.Player{}, b)
	if err != nil {
		return none, err
	}
	d.Code = newCode()
	return none, r.Commit(d)
}

// checkCanFollow refuses a room whose board could not follow moves made elsewhere.
func checkCanFollow(r *request.Request) error {
	if !r.Place.Can.Has(chat.CanPost | chat.CanEdit) {
		return request.Refuse("refusal.cannot-follow")
	}
	return r.Preferences().CheckRoom(r.Place)
}

// Join takes an invitation, and gives the game a board here too.
func (c *Commands) Join(r *request.Request) (request.Response, error) {
	id, err := c.invitation(r)
	if err := cmp.Or(err, checkCanFollow(r)); err != nil {
		return request.Response{}, err
	}
	return request.Repost(id), c.matches.With(id, func(d *matches.Draft) error {
		if err := codeUsable(r, d.Match); err != nil {
			return err
		}
		if err := d.Match.Accept(r.Me, d.Now); err != nil {
			return err
		}
		i, shared := d.BoardIn(r.Place.Room)
		if !shared {
			b := newBoard(r, "")
			b.Credited = c.matches.Downtime(b.Place.Platform)
			i, d.Boards = len(d.Boards), append(d.Boards, b)
		}
		d.Boards[i].Serves[game.North] = true
		return begin(r, d)
	})
}

// invitation finds the open match of a typed code. Wrong guesses are limited.
func (c *Commands) invitation(r *request.Request) (match.ID, error) {
	if exhausted, _ := c.Guesses.Exhausted(r.From.ID, r.Now); exhausted {
		return 0, request.Refuse("code.too-many")
	}
	code, ok := parseCode(r.Word())
	if r.Word() == "" {
		return 0, request.Refuse("code.malformed")
	}
	rec, err := c.matches.ByCode(code)
	switch {
	case err == nil:
		return rec.Match.ID(), codeUsable(r, rec.Match)
	case !errors.Is(err, store.ErrMissing):
		return 0, err
	}
	if c.Guesses.Spend(r.From.ID, r.Now); !ok {
		return 0, request.Refuse("code.malformed")
	}
	return 0, request.Refuse("code.unknown")
}

func codeUsable(r *request.Request, m *match.Match) error {
	switch {
	case m.Begun():
		return request.Refuse("code.used")
	case m.Outcome().Reason == match.Expired:
		return request.Refuse("code.expired")
	case m.Phase() == match.Ended:
		return request.Refuse("code.cancelled")
	case m.Player(game.South).ID == r.Me.ID:
		return request.Refuse("code.own")
	}
	return nil
}
