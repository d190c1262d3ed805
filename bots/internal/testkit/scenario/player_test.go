package scenario

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/record"
)

const (
	// aBoard matches the line that ties South's row to its player and score, or that names both under a picture.
	aBoard = `^🟠 .* · (\d+|🔵)`
	// maxPresses is far more than any round that a test plays out.
	maxPresses = 2000
)

var (
	pitLabel = regexp.MustCompile(`^([A-I])·(\d+)$`)
	toMove   = compile(`^(🟠|🔵) .* to move( again)?$`)
	aMove    = `: (sowed )?[A-I]\b|: \d+ moves`
)

// player is a person and where they play.
type player struct {
	app *app
	who string
}

func (p player) board() item {
	p.app.w.t.Helper()
	return p.app.look(p.who).last(aBoard)
}

// sowable lists the pits on a board's buttons that hold seeds, and checks how those buttons are laid out.
func (i item) sowable() []string {
	var letters []string
	for _, row := range i.Buttons {
		for _, b := range row {
			if parts := pitLabel.FindStringSubmatch(b.Label); parts != nil {
				letters = append(letters, parts[1])
			}
		}
		if len(row) > 5 && i.app.platform == onDiscord || len(row) > 8 {
			i.app.w.fatalf("too many buttons in a row:\n%s", i)
		}
	}
	if southAt, northAt := strings.Index(i.Text, "\n🟠 "), strings.Index(i.Text, "\n🔵 "); southAt < northAt && len(i.Files) == 0 {
		slices.Reverse(letters) // the board is turned
	}
	if clockwise.MatchString(i.Text) {
		slices.Reverse(letters)
	}
	if !slices.IsSorted(letters) {
		i.app.w.fatalf("the pits are out of order:\n%s", i)
	}
	return letters
}

// clockwise finds a board, in emoji or text, whose far row is sown to the right.
var clockwise = regexp.MustCompile(`(?m)^➡️ .*\n.*⬅️$|^\+[->]+\[\d+\]\n\|`)

// inEveryLanguage gives each translation of a message.
func inEveryLanguage(key words.Key, args ...words.Arg) (texts []string) {
	for _, l := range viewtest.Must(words.Load()).Localizers() {
		texts = append(texts, l.Text(key, args...))
	}
	return texts
}

// anyoneToMove is toMove in every language.
var anyoneToMove = func() *regexp.Regexp {
	name := words.Text("name", "NAME")
	lines := append(inEveryLanguage("board.to-move", name), inEveryLanguage("board.again", name)...)
	return compile("^(" + strings.NewReplacer("\n", "|", "NAME", "[🟠🔵] .*").Replace(regexp.QuoteMeta(strings.Join(lines, "\n"))) + ")$")
}()

// playOut plays every round of a game, and gives the last news.
func playOut(south, north player) news {
	south.app.w.t.Helper()
	for {
		n, board := playRound(south, north), south.board()
		labels := inEveryLanguage("button.next-round")
		i := slices.IndexFunc(labels, func(label string) bool { _, paused := board.button(label); return paused })
		if i < 0 {
			return n
		}
		board.press(south.who, labels[i])
	}
}

// playRound taps seeded pits until nobody is to move, and gives the last news.
func playRound(south, north player) news {
	w := south.app.w
	w.t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	var n news
	for range maxPresses {
		board, mover := south.board(), south
		turn := anyoneToMove.FindString(board.Text)
		if turn == "" && n.w == nil {
			w.fatalf("nobody is to move on:\n%s", board)
		} else if turn == "" {
			return n
		}
		if strings.Contains(turn, "🔵") {
			board, mover = north.board(), north
		}
		pits := board.sowable()
		if n = board.press(mover.who, pits[random.IntN(len(pits))]).has(aBoard); toMove.MatchString(turn) {
			n.has(aMove) // which is in English
		}
	}
	w.fatalf("the round does not end:\n%s", n)
	return n
}

// sow taps pits in notation: capitals for South. A dot is Next round.
func sow(south, north player, moves string) (n news) {
	south.app.w.t.Helper()
	for _, letter := range strings.Join(strings.Fields(moves), "") {
		switch pit := string(unicode.ToUpper(letter)); {
		case letter == '.':
			n = south.app.press(south.who, "Next round").has(toMove.String())
		case unicode.IsUpper(letter):
			n = south.app.press(south.who, pit).has(aMove)
		default:
			n = north.app.press(north.who, pit).has(aMove)
		}
	}
	return n
}

// solve tries each pit of a puzzle in turn, until it is solved.
func (p player) solve() (n news) {
	p.app.w.t.Helper()
	for _, pit := range p.board().sowable() {
		if n = p.app.press(p.who, pit).has(`is \d+ seeds? worse|Solved!`); strings.Contains(n.String(), "Solved!") {
			return n
		}
		p.app.press(p.who, "Try again")
	}
	p.app.w.fatalf("no pit solves the puzzle:\n%s", n)
	return n
}

// record reads the game that a step gave as text or as a file.
func (n news) record() *game.Game {
	n.w.t.Helper()
	var text strings.Builder
	for _, i := range n.items {
		if len(i.Files) > 0 {
			text.Write(i.Files[0].Data)
		} else {
			text.WriteString(i.Text + "\n")
		}
	}
	read, err := record.Split(text.String())[0].Read(record.Options{})
	n.w.must(err)
	return read.Game
}
