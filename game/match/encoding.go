package match

import (
	"bytes"
	"encoding/json"
	"fmt"

	"mancala/game"
)

// stored is the first line of a match on disk. The moves are the second, outside
// the JSON so that a long game is only copied and never scanned. The rules, the
// start and the moves are the game; the checkpoint saves playing them all again.
type stored struct {
	state
	Rules      string `json:"rules"`
	Start      string `json:"start,omitempty"` // empty for the usual one
	Ply        int    `json:"ply,omitempty"`
	Checkpoint string `json:"checkpoint,omitempty"`
}

// MarshalBinary gives the form that a store keeps.
func (m *Match) MarshalBinary() ([]byte, error) {
	s := stored{state: m.state, Rules: m.Rules().String()}
	if start := m.game.Start(); start != m.Rules().Start(game.South) {
		s.Start = start.String()
	}
	if ply, position := m.game.Checkpoint(m.state.Told); ply > 0 {
		s.Ply, s.Checkpoint = ply, position.String()
	}
	data, err := json.Marshal(s)
	return append(append(data, '\n'), m.game.Moves()...), err
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (m *Match) UnmarshalBinary(data []byte) error {
	var s stored
	data, moves, _ := bytes.Cut(data, []byte{'\n'})
	if err := json.Unmarshal(data, &s); err != nil {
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
	g, err := game.Resume(start, string(moves), s.Ply, checkpoint)
	if err != nil {
		return err
	}
	if s.Told < 0 || s.Told > g.Plies() || s.Outcome.Winner > game.North {
		return fmt.Errorf("match %d does not agree with its moves", s.ID)
	}
	m.state, m.game = s.state, g
	return nil
}
