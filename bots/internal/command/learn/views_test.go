package learn

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/setup"
	"mancala/bots/internal/testkit/viewtest"
	"mancala/bots/internal/view"
	"mancala/bots/internal/view/board"
	"mancala/bots/internal/words"
	"mancala/game"
	"mancala/game/coach"
	"mancala/game/record"
	"mancala/game/search"
	"mancala/store"
)

// withFiles is where text has the least room, since it may be a caption.
const withFiles = chat.CanAttach | chat.CanAnswer

func TestTipsAndLessonsFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	r.Somewhere("lessons", lessonsView)
	for _, v := range game.Variants() {
		for i, tip := range coach.Tips(v) {
			r.Under(withFiles, tip.Name, viewtest.Single(func(p view.Renderer) chat.View { return tipView(p, v, i) }))
		}
		for i, step := range coach.Lesson(v) {
			tries := []*game.Move{nil}
			for _, pit := range step.Position.Legal() {
				tries = append(tries, new(viewtest.Must(step.Position.Move(pit))))
			}
			for _, tried := range tries {
				r.Under(withFiles, step.Name, viewtest.Single(func(p view.Renderer) chat.View {
					return lessonView(p, v, i, tried)
				}))
			}
		}
	}
}

func TestPuzzlesFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	paste := subject{turn: button.Data{Verb: button.PastedPage, Args: pasted{1 << 42, 9999, record.PlayStrategy}.args()}}
	for n, v := range game.Variants() {
		moves := viewtest.Must(viewtest.OneRound(t, coach.PuzzleRules(v)).Game().Since(0))
		for i, move := range moves[len(moves)/2:][:min(len(moves)/2, 12)] {
			a := newAttempt(coach.Puzzle{Game: game.New(move.Before)}, coach.Difficulty(n%3), []string{isDaily, namedGame + namedDifficulty}[i%2])
			a.Tried, a.Peeked, a.OfferDaily, a.Puzzles = true, i%5 == 4, a.Daily, store.Puzzles{Streak: 365 * (i % 3), Best: 730}
			if i%4 == 3 {
				a.Mistake, a.card, a.nextLabel = 4999, paste.button(99, "4999A4998B4997C"), "button.next-mistake"
			}
			wrong, right := a, a
			wrong.Answer = coach.Answer{Turns: slices.Collect(slices.Chunk(moves[len(moves)/2+i:][:min(4, len(moves)/2-i)], 1)), Seeds: i % 3 * 51}
			wrong.Answer.Theme = append([]coach.Theme{""}, coach.Themes...)[i%(len(coach.Themes)+1)]
			right.Answer = coach.Answer{Right: true, Turns: wrong.Answer.Turns, Conceded: 101, Seeds: i % 3 * 51, Theme: coach.Themes[i%len(coach.Themes)]}
			r.Under(withFiles, v.String(), func(p view.Renderer) []chat.View {
				return []chat.View{puzzleView(p, a), puzzleView(p, wrong), puzzleView(p, right)}
			})
		}
	}
}

func TestASolvedDailyPuzzleTellsItsTurnsInOrder(t *testing.T) {
	g := game.New(game.Kalah.Rules().Start(game.South))
	a := newAttempt(coach.Puzzle{Game: g.Clone()}, coach.Medium, isDaily)
	a.Answer = coach.Answer{Right: true, Theme: "trap"}
	for pit := range game.Pit(3) {
		a.Answer.Turns = append(a.Answer.Turns, []game.Move{viewtest.Must(g.Play(pit))})
	}
	shown := viewtest.Show(puzzleView(viewtest.Renderer(viewtest.Catalogue(t).Localizers()[0], view.Emoji, 0), a))
	if !regexp.MustCompile(`You: .*A.*\nOpponent: .*B.*\nYou: .*C`).MatchString(shown) {
		t.Error(shown)
	}
}

func TestDifficultiesCanBeTypedAsTheyAreShown(t *testing.T) {
	for _, l := range viewtest.Catalogue(t).Localizers() {
		for i, want := range []search.Level{search.Easy, search.Medium, search.Hard} {
			label := l.Text(words.Key("value.which").With(coach.Difficulties[i]))
			if s, err := setup.Parse(label, setup.Setup{}, false); err != nil || s.Level != want {
				t.Errorf("%s: %q gives level %d, %v", l.Language(), label, s.Level, err)
			}
		}
	}
}

func TestReviewsFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	r.Somewhere("progress", func(p view.Renderer) chat.View {
		return progressView(p, button.Data{Verb: button.ReviewPage}, 999, 1000)
	})
	for n, rules := range viewtest.Extremes() {
		m := viewtest.OneRound(t, rules)
		moves := viewtest.Must(m.Game().Since(0))
		s := reviewedRound{round: 97, review: studied{shallow: n%2 != 0}, subject: subject{
			rounds: slices.Repeat([]round{{moves: moves}}, 99), turn: button.Data{Verb: button.PastedPage, Args: pasted{math.MaxInt64, 99999, record.Mancala}.args()},
			names: func(p view.Renderer) [2]chat.Line { return board.ShortNames(p, m) },
			read:  &record.Reading{Game: m.Game(), Format: record.OGN, Unplayed: 999, Ending: game.Outright, LostName: true},
		}}
		s.review.Review = coach.Review{Cost: [2]float64{99.9, 99.9}, Turning: n%3 - 1, Exact: n%2 == 0}
		// Any twelve verdicts in a row take in every kind.
		for i, move := range moves {
			s.review.Moves = append(s.review.Moves, coach.MoveReview{
				Ply: i, Seat: move.Seat, Played: move.Pit, Loss: i % 2 * 101, Margin: (i%3 - 1) * 112, Exact: i%4 < 2, Match: search.Result(i % 4),
			})
			if worst := &s.review.mistakes[move.Seat]; i%2 == 1 && len(*worst) < 3 {
				better := coach.Hint{Reason: coach.Reasons()[(n+i)%len(coach.Reasons())], Seeds: 101}
				*worst = append(*worst, coach.Mistake{Verdict: s.review.Moves[i], Better: better, Punishment: coach.Line{Pits: move.After.Legal()}})
			}
		}
		for page := range len(moves) + 1 {
			if page <= 12 || page == len(moves) || !testing.Short() {
				r.Somewhere(fmt.Sprintf("%s, page %d", rules, page), func(p view.Renderer) chat.View { return reviewView(p, s, page) })
			}
		}
	}
}

func TestStudyBoardsFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	for _, rules := range viewtest.Extremes() {
		moves := viewtest.Must(viewtest.OneRound(t, rules).Game().Since(0))
		for _, ply := range []int{1, len(moves) / 2, len(moves)} {
			s := studyBoard{position: moves[ply-1].After, moves: moves[:ply]}
			for _, pit := range s.position.Legal() {
				s.values.Values, s.values.Line.Pits = append(s.values.Values, search.Value{Pit: pit, Margin: -101, Exact: pit%2 == 0, Match: search.Result(pit % 3)}), []game.Pit{pit}
			}
			r.Somewhere(fmt.Sprint(rules, ply), func(p view.Renderer) chat.View { return studyView(p, s) })

			kept, least := trailTo(s.position, s.moves), 12
			if len(rules.Indices()) > 4 {
				least = 10 // house rules take room in the button
			}
			if g, _, err := kept.play(); !s.ended() && (err != nil || g.Position() != s.position || len(kept.moves) < min(ply, least)) {
				t.Errorf("%s: after %d moves, the trail keeps %q (%v)", rules, ply, kept.moves, err)
			}
		}
	}
}

func TestEveryFaultOfARecordIsWorded(t *testing.T) {
	for _, l := range viewtest.Catalogue(t).Localizers() {
		p := viewtest.Renderer(l, view.Emoji, 0)
		for fault := record.Unreadable; fault <= record.WrongTuzdik; fault++ {
			for _, f := range record.Formats() {
				for _, others := range [][]record.Reading{nil, {{Format: f}}} {
					if fault == record.Ambiguous {
						continue // it is asked, not refused
					}
					err := recordRefusal(p, &record.Error{Fault: fault, Format: f, Move: 1000, Word: viewtest.South.Name, Want: "76(100)", Others: others})
					viewtest.CheckNotice(t, p, request.RefusalLine(p, err))
				}
			}
		}
	}
}

func TestTheChoiceOfReadingsFits(t *testing.T) {
	var readings []record.Reading
	for _, f := range []record.Format{record.Numbers1To13, record.Numbers0To5, record.Numbers1To6} {
		readings = append(readings, record.Reading{Game: viewtest.OneRound(t, game.Kalah.Rules()).Game(), Format: f})
	}
	viewtest.NewChecker(t).Somewhere("readings", readingsPage(pasted{id: math.MaxInt64, which: 99999}, readings))
}

func TestRulesFit(t *testing.T) {
	r := viewtest.NewChecker(t)
	for _, v := range game.Variants() {
		for page := range 5 {
			for _, l := range r.Localizers {
				p := viewtest.Renderer(l, view.Emoji, 0)
				if shown := rulesView(p, v, page); viewtest.Height(shown) > viewtest.Tallest {
					t.Errorf("over one screen:\n%s", viewtest.Show(shown))
				}
			}
			r.Somewhere(v.String(), func(p view.Renderer) chat.View {
				return rulesView(p, v, page)
			})
		}
	}
}

func TestTheRulesNameTheFairestStartOfPallanguzhi(t *testing.T) {
	e, usual := search.New(search.Options{Memory: 64}), game.Pallanguzhi.Rules()
	defer e.Close()
	margins, byGap := map[int]int{}, map[int][]int{}
	for seeds := 2; seeds <= 12; seeds++ {
		rules := viewtest.Must(game.ParseRules(fmt.Sprint("pallanguzhi rounds=1 seeds=", seeds)))
		a := viewtest.Must(e.Analyze(t.Context(), game.New(rules.Start(game.South)), search.Limits{BestOnly: true}))
		margins[seeds] = a.Of(a.Best).Margin
		gap := max(margins[seeds], -margins[seeds])
		byGap[gap] = append(byGap[gap], seeds)
	}
	least := slices.Min(slices.Collect(maps.Keys(byGap)))
	want := strings.Fields(strings.Trim(fmt.Sprint(append(byGap[least], least, usual.Seeds(), margins[usual.Seeds()])), "[]"))
	slices.Sort(want)
	for _, l := range viewtest.Catalogue(t).Localizers() {
		text := l.Text("rules.house.pallanguzhi")
		got := regexp.MustCompile(`\d+`).FindAllString(text, -1)
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%q does not fit the margins by seeds, %v", text, margins)
		}
	}
}

func TestHintsFitANotice(t *testing.T) {
	for _, l := range viewtest.Catalogue(t).Localizers() {
		p := viewtest.Renderer(l, view.Emoji, 0)
		for _, reason := range coach.Reasons() {
			for _, n := range viewtest.Counts {
				for _, margin := range []int{-n, 0, n} {
					viewtest.CheckNotice(t, p, hintLine(p, coach.Hint{Reason: reason, Seeds: n, Margin: margin}))
					viewtest.CheckNotice(t, p, hintLine(p, coach.Hint{Reason: reason, Seeds: n, Margin: margin, Exact: true}))
					for _, match := range []search.Result{search.Won, search.Lost, search.Unproved} {
						viewtest.CheckNotice(t, p, hintLine(p, coach.Hint{Reason: reason, Seeds: n, Margin: margin, Exact: true, Match: match, MayWantFewer: match == search.Unproved}))
					}
				}
			}
		}
	}
}
