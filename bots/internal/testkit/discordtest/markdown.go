package discordtest

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"mancala/bots/internal/testkit/standin"
)

var (
	linePrefix     = regexp.MustCompile(`^ *(#{1,3} |-# |>>> |> |[-*] |\d+\. )`)
	mention        = regexp.MustCompile(`^<@!?(\d+)>`)
	commandMention = regexp.MustCompile(`^</([^\s:]+) ([^\s:]+):(\d+)>`)
	timestamp      = regexp.MustCompile(`^<t:(-?\d{1,13})(:[tTdDfFsSR])?>`)
	quietLink      = regexp.MustCompile(`^<(https?://[^\s>]+)>`)
	maskedLink     = regexp.MustCompile(`^\[([^\]\n]*)\]\(<?https?:[^\s)]+\)`)
	// invisible characters take no room on a screen.
	invisible = strings.NewReplacer("\u2060", "", "\u200b", "")
)

// renderer lays content out as a client does.
type renderer struct {
	people    map[standin.Person]*person
	slash     *command
	emoji     []Emoji
	text      strings.Builder
	mentioned []standin.Person
}

// show applies markdown and removes it, so that text which was not escaped comes out changed.
func (s *Server) show(content string) (text string, mentioned []standin.Person) {
	out := renderer{people: s.people, slash: s.registered(commandSlash), emoji: s.emoji}
	out.text.Grow(len(content))
	out.write(content, true)
	return invisible.Replace(out.text.String()), out.mentioned
}

func (s *renderer) write(rest string, lineStart bool) {
	for rest != "" {
		if lineStart && strings.IndexByte(" #->*0123456789", rest[0]) >= 0 {
			if rest = rest[len(linePrefix.FindString(rest)):]; rest == "" {
				return
			}
		}
		used := s.markup(rest)
		if used == 0 {
			s.text.WriteByte(rest[0])
			used = 1
		}
		lineStart, rest = rest[0] == '\n', rest[used:]
	}
}

// markup shows the markup that text starts with, if any, and gives its length.
func (s *renderer) markup(text string) int {
	switch text[0] {
	case '\\':
		if len(text) > 1 && strings.IndexByte("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", text[1]) >= 0 {
			s.text.WriteByte(text[1])
			return 2
		}
	case '`':
		return s.code(text)
	case '*', '_', '~', '|':
		return s.emphasis(text)
	case '<':
		if found := mention.FindStringSubmatch(text); found != nil {
			name := "unknown-user"
			if p := s.people[standin.Person(found[1])]; p != nil {
				name = p.name
				s.mentioned = append(s.mentioned, p.id)
			}
			s.text.WriteString(name)
			return len(found[0])
		}
		return cmp.Or(s.link(quietLink, text), s.command(text), s.time(text), s.customEmoji(text))
	case '[':
		return s.link(maskedLink, text)
	}
	return 0
}

// command shows a mention of a registered subcommand. Any other stays as it was written.
func (s *renderer) command(text string) int {
	found := commandMention.FindStringSubmatch(text)
	if found == nil || s.slash == nil || found[1] != s.slash.Name || found[3] != s.slash.ID || s.slash.option(found[2]) == nil {
		return 0
	}
	s.text.WriteString("/" + found[1] + " " + found[2])
	return len(found[0])
}

// time shows a timestamp of any format in UTC.
func (s *renderer) time(text string) int {
	found := timestamp.FindStringSubmatch(text)
	if found == nil {
		return 0
	}
	seconds, _ := strconv.ParseInt(found[1], 10, 64)
	s.text.WriteString(time.Unix(seconds, 0).UTC().Format("2006-01-02 15:04 UTC"))
	return len(found[0])
}

func (s *renderer) link(pattern *regexp.Regexp, text string) int {
	found := pattern.FindStringSubmatch(text)
	if found == nil {
		return 0
	}
	s.text.WriteString(found[1])
	return len(found[0])
}

func (s *renderer) code(text string) int {
	for _, fence := range []string{"```", "``", "`"} {
		if after, ok := strings.CutPrefix(text, fence); ok {
			if inside, _, closed := strings.Cut(after, fence); closed && inside != "" {
				s.text.WriteString(strings.Trim(inside, "\n"))
				return len(inside) + 2*len(fence)
			}
		}
	}
	return 0
}

func (s *renderer) emphasis(text string) int {
	for _, marker := range []string{"**", "__", "~~", "||", "*", "_"} {
		if !strings.HasPrefix(text, marker) {
			continue
		}
		for i := len(marker); i < len(text); i++ {
			if text[i] == '\\' {
				i++
			} else if i > len(marker) && strings.HasPrefix(text[i:], marker) {
				s.write(text[len(marker):i], false)
				return i + len(marker)
			}
		}
	}
	return 0
}
