package match

import (
	"fmt"

	"github.com/fxamacker/cbor/v2"

	"mancala/game"
)

// stored is a match on disk. The rules, the start and the moves are the game;
// the checkpoint saves playing them all again.
type stored struct {
	State      state  `cbor:"1,keyasint"`
	Rules      string `cbor:"2,keyasint"`
	Start      string `cbor:"3,keyasint,omitempty"` // empty for the usual one
	Moves      string `cbor:"4,keyasint,omitempty"`
	Ply        int    `cbor:"5,keyasint,omitempty"`
	Checkpoint string `cbor:"6,keyasint,omitempty"`
}

// decoding takes any bytes in a string, so that no name can make a match unreadable.
var decoding, _ = cbor.DecOptions{UTF8: cbor.UTF8DecodeInvalid}.DecMode() // fails only on an unknown option

// MarshalBinary gives the form that a store keeps.
func (m *Match) MarshalBinary() ([]byte, error) {
	s := stored{State: m.state, Rules: m.Rules().String(), Moves: m.game.Moves()}
	if start := m.game.Start(); start != m.Rules().Start(game.South) {
		s.Start = start.String()
	}
	if ply, position := m.game.Checkpoint(m.state.FirstUnshownPly); ply > 0 {
		s.Ply, s.Checkpoint = ply, position.String()
	}
	return cbor.Marshal(&s)
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (m *Match) UnmarshalBinary(data []byte) error {
	var s stored
	if err := decoding.Unmarshal(data, &s); err != nil {
		return err
	}
	rules, err := game.ParseRules(s.Rules)
	if err != nil {
		return err
	}
	start := rules.Start(game.South)
	if s.Start != "" {
		if start, err = rules.ParsePosition(s.Start); err != nil {
			return err
		}
	}
	checkpoint := start
	if s.Ply > 0 {
		if checkpoint, err = rules.ParsePosition(s.Checkpoint); err != nil {
			return err
		}
	}
	g, err := game.Resume(start, s.Moves, s.Ply, checkpoint)
	if err != nil {
		return err
	}
	if s.State.FirstUnshownPly < 0 || s.State.FirstUnshownPly > g.Plies() || s.State.Outcome.Winner > game.North {
		return fmt.Errorf("match %d does not agree with its moves", s.State.ID)
	}
	m.state, m.game = s.State, g
	return nil
}
