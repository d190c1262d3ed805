package hub

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/bots/internal/chat"
)

// gallery is a rig's platform that takes files, and reports each edit that goes through.
type gallery struct {
	*rig
	refused []chat.FileKind
	edited  chan chat.View
}

func (g gallery) Edit(_ context.Context, _ chat.Place, _ chat.MessageID, draw chat.Draw) error {
	v, err := draw()
	if v.File != nil && slices.Contains(g.refused, v.File.Kind) {
		return chat.ErrNoFiles
	}
	g.edited <- v
	return err
}

func isThinking(v chat.View) bool {
	return strings.Contains(v.Lines[len(v.Lines)-1].String(), "thinking")
}

func TestAnAnimatedBoardComesToRestOrFallsBack(t *testing.T) {
	for name, c := range map[string]struct {
		delay   time.Duration
		refused []chat.FileKind
		turns   int
		want    []string
	}{
		"one turn":      {turns: 1, want: []string{"board.gif", "board.png"}},
		"a quick move":  {turns: 2, want: []string{"board.gif", "board.gif", "board.png"}},
		"no allowance":  {turns: 1, delay: time.Second, want: []string{"board.png"}},
		"no animations": {turns: 1, refused: []chat.FileKind{chat.Animation}, want: []string{"board.png"}},
		"no files":      {turns: 1, refused: []chat.FileKind{chat.Animation, chat.Picture}, want: []string{""}},
	} {
		t.Run(name, func(t *testing.T) {
			r, place := newRig(t, Options{CPUPause: time.Hour}), hall
			g := gallery{r, c.refused, make(chan chat.View, 10)}
			r.hub.server.Platforms[r.ID()] = g
			r.say("ann", "style animated")
			play := r.command("ann", "play oware cpu=easy first=me")
			place.Can |= chat.CanAttach
			play.Place = place
			r.hub.Command(play)
			board := r.newest()
			r.delay.Store(int64(c.delay))

			var seen []chat.View
			for shown := r.view(board); len(seen) < c.turns; seen = append(seen, shown) {
				pits := shown.Buttons[0]
				r.send("ann", place, board, pits[slices.IndexFunc(pits, func(b chat.Button) bool { return b.Kind == chat.Action })].Data)
				for shown = <-g.edited; isThinking(shown); {
					shown = <-g.edited
				}
			}
			r.stop() // which cuts the wait for the still short
			close(g.edited)
			for v := range g.edited {
				if seen = append(seen, v); v.Buttons[0][0].Data != seen[c.turns-1].Buttons[0][0].Data {
					t.Error("the still is of an older board")
				}
			}
			files := make([]string, len(seen))
			for i, v := range seen {
				if v.File != nil {
					files[i] = v.File.Name
				}
			}
			if !slices.Equal(files, c.want) {
				t.Errorf("the edits had the files %q, want %q", files, c.want)
			}
		})
	}
}
