package discordtest

import (
	"cmp"
	"errors"
	"fmt"

	"mancala/bots/internal/testkit/standin"
)

// UseUserCommand picks the bot's command from the Apps menu of another person.
// The label is the one that who's client shows, in its language.
func (s *Server) UseUserCommand(who standin.Person, where standin.Room, label string, target standin.Person) (standin.Action, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p, r, c := s.person(who), s.room(where), s.registered(commandUser)
	if c == nil || !c.offeredIn(r) {
		return nil, errors.New("the bot has no command on a person's menu here")
	}
	if shown := cmp.Or(c.Names[p.locale], c.Name); shown != label {
		return nil, fmt.Errorf("the menu has %q, not %q", shown, label)
	}
	in, wire := s.newInteraction(p, r)
	wire.Type = 2
	wire.Data = object{"id": c.ID, "type": commandUser, "name": c.Name, "target_id": target, "resolved": r.resolve(s.person(target))}
	s.deliver(r, wire)
	return in, nil
}
