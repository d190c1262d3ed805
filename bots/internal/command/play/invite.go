package play

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/matches"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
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
	s, err := setup.ParseFrom(r.Command.Words, setup.Setup{Rules: r.StartingRules()}, false)
	if err == nil && (s.Level != 0 || s.Shared || r.Command.Named != nil) {
		err = request.Refuse("refusal.invite-opponent")
	}
	if err != nil {
		return none, err
	}
	s.Invited = true
	return c.start(r, s, match.Player{}, "")
}

// startAcross makes a challenge for someone in another chat: a friend with its code, or a stranger.
func (c *Commands) startAcross(r *request.Request, s setup.Setup, on chat.MessageID) (none request.Response, err error) {
	if err := checkCanFollow(r); err != nil {
		return none, err
	}
	if !s.Invited {
		s = s.Short()
	}
	b := newBoard(r, on)
	b.Serves[game.South] = true
	d := c.create(r, s, r.Me, match.Player{}, b)
	if !s.HasFrom() { // a card cannot hold a position
		d.Setup = s.Code()
	}
	if !s.Invited {
		return c.findOpponent(r, s, d)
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

// showInvitation answers an invitation's link with who asks and the terms.
func (c *Commands) showInvitation(r *request.Request) (request.Response, error) {
	rec, err := c.invitation(r, r.Word())
	return request.Announce(func(p view.Renderer) chat.View { return board.Invitation(p, rec) }), err
}

// Join takes the invitation of a typed code.
func (c *Commands) Join(r *request.Request) (request.Response, error) { return c.join(r, r.Word(), "") }

// AcceptInvitation takes the invitation that its card shows.
func (c *Commands) AcceptInvitation(r *request.Request) (request.Response, error) {
	if shown, err := c.matches.ShownBy(r.Place.Room, r.Pressed); shown != nil || err != nil {
		return request.Response{}, cmp.Or[error](err, match.NotOpen)
	}
	return c.join(r, r.Data.Arg(0), r.Data.Arg(1))
}

func (c *Commands) join(r *request.Request, code, rounds string) (request.Response, error) {
	rec, err := c.invitation(r, code)
	if err != nil {
		return request.Response{}, err
	}
	return request.Repost(rec.Match.ID()), c.matches.With(rec.Match.ID(), func(d *matches.Draft) error {
		if err := codeUsable(r, d.Match); err != nil {
			return err
		}
		return c.acceptAcross(r, d, rounds, r.Pressed)
	})
}

// acceptAcross takes a challenge from another chat, and gives the game a board here too. It closes the card that was pressed, if any.
func (c *Commands) acceptAcross(r *request.Request, d *matches.Draft, rounds string, card chat.MessageID) error {
	if !r.Reaches(d.Boards[0].Place) {
		return match.NotOpen // the challenger would never see the game
	}
	if err := accept(r, d, rounds); err != nil {
		return err
	}
	i, shared := d.BoardIn(r.Place.Room)
	if !shared {
		b := newBoard(r, card)
		b.Credited = c.matches.Downtime(b.Place.Platform)
		i, d.Boards = len(d.Boards), append(d.Boards, b)
	}
	d.Boards[i].Serves[game.North] = true
	repostBoards(r, d)
	return r.Commit(d)
}

// invitation finds the match of a code, if the sender could join it here. Wrong guesses are limited.
func (c *Commands) invitation(r *request.Request, typed string) (*store.SavedMatch, error) {
	if exhausted, _ := c.guesses.Exhausted(r.From.ID, r.Now); exhausted {
		return nil, request.Refuse("code.too-many")
	}
	code, ok := parseCode(typed)
	if !ok {
		if typed != "" {
			c.guesses.Spend(r.From.ID, r.Now)
		}
		return nil, request.Refuse("code.malformed")
	}
	rec, err := c.matches.ByCode(code)
	if errors.Is(err, store.ErrMissing) {
		c.guesses.Spend(r.From.ID, r.Now)
		return nil, request.Refuse("code.unknown")
	}
	if err != nil {
		return nil, err
	}
	return rec, cmp.Or(codeUsable(r, rec.Match), checkCanFollow(r))
}

func codeUsable(r *request.Request, m *match.Match) error {
	switch {
	case m.Begun():
		return cmp.Or(startedFor(r, m), request.Refuse("code.used"))
	case m.Outcome().Reason == match.Expired:
		return request.Refuse("code.expired")
	case m.Phase() == match.Ended:
		return request.Refuse("code.cancelled")
	case m.Player(game.South).ID == r.Me.ID:
		return request.Refuse("code.own")
	}
	return nil
}

// findOpponent starts a game with whoever waits for the same one, on any platform, or else waits for the next to ask.
func (c *Commands) findOpponent(r *request.Request, s setup.Setup, mine *matches.Draft) (none request.Response, err error) {
	if s.HasFrom() || s.Starter() != setup.Random {
		return none, request.Refuse("refusal.pool-terms")
	}
	mine.Pool = store.Pool(fmt.Sprintf("%s %s %t %d", s.Rules, s.Clock(), s.Rated(), s.Games()))
	defer c.pools.Lock(mine.Pool)()
	waiting, err := request.Read(r, func(tx *store.Tx) []*store.SavedMatch { return slices.Collect(tx.WaitingIn(mine.Pool)) })
	if err != nil {
		return none, err
	}
	for _, rec := range waiting {
		err := c.matches.With(rec.Match.ID(), func(d *matches.Draft) error {
			if d.Match.Open() && d.Match.Player(game.South).ID == r.Me.ID {
				return request.RefuseWith("refusal.waiting", view.BoardButton(d.Match))
			}
			return c.acceptAcross(r, d, "", mine.Boards[0].Message)
		})
		if !errors.Is(err, match.NotOpen) { // it may have been cancelled meanwhile
			return request.Repost(rec.Match.ID()), err
		}
	}
	return none, r.Commit(mine)
}
