package setup

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"mancala/bots/internal/chat"
	"mancala/bots/internal/words"
	"mancala/game"
)

func TestLooseWordsMeanWhatTheStrictOnesDo(t *testing.T) {
	for loose, strict := range map[string]string{
		"kalah vs cpu":                      "kalah cpu",
		"a game of Oware vs. the computer!": "oware cpu",
		"kalah contra la CPU difícil":       "kalah cpu=hard",
		"в калах с ботом 10 минут":          "kalah cpu clock=10m",
		"ಕಂಪ್ಯೂಟರ್ ವಿರುದ್ಧ ಕಲಾ":             "kalah cpu",
		"kalah 10m unrated":                 "kalah clock=10m rated=no",
		"10 MIN kalah casual":               "kalah clock=10m rated=no",
		"kalah cpu:hard seeds: 6":           "kalah cpu=hard seeds=6",
		"kalah: hard":                       "kalah cpu=hard",
		"kalah with 6 seeds and 5 pits":     "kalah seeds=6 pits=5",
		"kalah seeds 6 pits 5 rated":        "kalah seeds=6 pits=5 rated=yes",
		"kalah occupied random board":       "kalah capture=occupied board=random",
		"empty-side all them no clock":      "ending=empty-side rounds=all first=them clock=none",
		"oware random none":                 "oware first=random clock=none",
		"me first clock 2 días":             "first=me clock=2d",
		"kalah cpu 3":                       "kalah cpu=3",
		"kalah vs cpu level 4":              "kalah cpu=medium",
		"kalah cpu=level 5":                 "kalah cpu=5",
		"Level=10 kalah":                    "kalah cpu=master",
		"oware lvl7":                        "oware cpu=hard",
		"kalah level: 6 5 seeds":            "kalah cpu=6 seeds=5",
		"kalah cpu 6 seeds":                 "kalah cpu seeds=6",
		"kalah hard level":                  "kalah cpu=7",
		"kalah contra la CPU nivel 3":       "kalah cpu=3",
		"калах 3 уровень":                   "kalah cpu=3",
		"2p":                                "opponent=here",
		"opponent:Local":                    "opponent=here",
		"kalah mancala":                     "kalah",
		"a g m":                             "aliguli",
		"toguz hard kumalak":                "toguz cpu=hard",
	} {
		got, err := Parse(loose, inGroup, false)
		if want, _ := Parse(strict, inGroup, false); err != nil || got != want {
			t.Errorf("%q gives %s, %v; want %s", loose, describe(got), err, describe(want))
		}
	}
}

func TestWordsLeftByAMention(t *testing.T) {
	for _, text := range []string{"vs", "kalah with", "v kalah 10m", "против"} {
		if s, err := Parse(text, inDM, true); err != nil || s.Level != 0 {
			t.Errorf("%q gives %s, %v", text, describe(s), err)
		}
	}
	if _, err := Parse("here", inDM, true); err == nil {
		t.Error("a person and a shared phone are both accepted")
	}
}

func TestGamesAreFoundByTheirUsualNames(t *testing.T) {
	names := map[string]game.Variant{
		"тоғызқұмалақ": game.Toguz, "Toǵyzqumalaq": game.Toguz, "ಅಳಗುಳಿ ಮನೆ": game.AliGuli, "alu guli mane": game.AliGuli,
		"Aḷi Guḷi Maṇe": game.AliGuli, "AWÉLÉ": game.Oware, "awale\u0301": game.Oware, "ｋａｌａｈ": game.Kalah, "mancala avalanche": game.Avalanche,
	}
	catalogue, err := words.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range []chat.Language{"en", "es", "kn", "ru"} {
		for _, v := range game.Variants() {
			names[catalogue.Localizer(language).Text(words.Key("game").With(v.String()))] = v
		}
	}
	for name, want := range names {
		parsed, err := Parse(name+" vs cpu", inGroup, false)
		set, setErr := inGroup.With(Game, name)
		if err != nil || setErr != nil || parsed.Rules != want.Rules() || set.Rules != want.Rules() {
			t.Errorf("%q gives %s, %v and %s, %v; want %s", name, parsed.Rules, err, set.Rules, setErr, want)
		}
	}
}

func TestRefusalsNameTheWordAtFault(t *testing.T) {
	for text, want := range map[string]string{
		"kalah quickly":      "unknown-word quickly: pits seeds",
		"quickly kalah":      "unknown-word quickly: pits seeds",
		"seeds":              "unknown-word seeds:",
		"chess vs cpu":       "unknown-game chess: aliguli",
		"game=hard":          "unknown-game hard:",
		"kalha 10m":          "near-miss kalha: kalah",
		"togus kumalak hard": "near-miss togus kumalak: toguz",
		"калак":              "near-miss калак: kalah",
		"kalah vs hrad":      "near-miss hrad: cpu=hard",
		"unratd":             "near-miss unratd: rated=no",
		"Chennemane vs cpu":  "related-game Chennemane: aliguli",
		"palanguzhi":         "near-miss palanguzhi: pallanguzhi",
		"chenne mane":        "related-game chenne mane: aliguli",
		"game=omweso":        "related-game omweso: avalanche",
		"chenemane":          "related-game chenemane: aliguli",
		"kalah random":       "unclear-value random: first=random board=random",
		"kalah 8":            "unclear-value 8: seeds=8 cpu=8 clock=8m",
		"kalah 13 seeds":     "bad-value 13: 2–8",
		"oware 6 seeds":      "unknown-option seeds:",
		"kalah 30s":          "bad-clock 30s:",
		"kalah vs bob":       "unknown-person bob:",
		"@kalah":             "unknown-person @kalah:",
		"here cpu":           "here-and-other :",
	} {
		_, err := Parse(text, inGroup, false)
		e, ok := errors.AsType[*Error](err)
		if !ok {
			t.Errorf("%q gives %v, want %s", text, err, want)
		} else if got := fmt.Sprintf("%s %s: %s", e.Fault, e.Word, strings.Join(e.Choices, " ")); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestParsePit(t *testing.T) {
	for want, letters := range map[string]string{"A": "aAаАαΑａＡⓐ", "B": "вВβΒ", "C": "сСϲｃ", "E": "еЕεΕ", "H": "нНΗһ", "I": "іІΙ"} {
		for _, letter := range letters {
			if pit, err := ParsePit(string(letter)); err != nil || pit.String() != want {
				t.Errorf("%+q gives %s, %v; want %s", letter, pit, err, want)
			}
		}
	}
	for _, word := range []string{"", "3", "ab", "сс", "ж", "ಕ"} {
		if pit, err := ParsePit(word); err == nil {
			t.Errorf("%q gives %s", word, pit)
		}
	}
}

func TestEveryLanguagesWordsAreUnderstood(t *testing.T) {
	want, err := Parse("kalah cpu=hard clock=2h first=me", inGroup, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"kalah against the computer hard 2 hours me first", "kalah contra el ordenador difícil 2 horas yo primero",
		"kalah против бота сильный 2 часа я первая", "kalah ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಕಠಿಣ 2 ಗಂಟೆ ನಾನು ಮೊದಲು",
	} {
		if got, err := Parse(text, inGroup, false); got != want || err != nil {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}
