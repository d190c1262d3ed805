package discordtest

import (
	"regexp"
	"strings"

	"mancala/bots/internal/standin"
)

var (
	linePrefix = regexp.MustCompile(`^ *(#{1,3} |-# |>>> |> |[-*] |\d+\. )`)
	mention    = regexp.MustCompile(`^<@!?(\d+)>`)
	quietLink  = regexp.MustCompile(`^<(https?://[^\s>]+)>`)
	maskedLink = regexp.MustCompile(`^\[([^\]\n]*)\]\(<?https?:[^\s)]+\)`)
	// invisible characters take no room on a screen.
	invisible = strings.NewReplacer("\u2060", "", "\u200b", "")
)

// screen is content as a client lays it out.
type screen struct {
	people    map[standin.Person]*person
	text      strings.Builder
	mentioned []standin.Person
}

// show applies markdown and removes it, so that text which was not escaped comes out changed.
func (s *Server) show(content string) (text string, mentioned []standin.Person) {
	out := screen{people: s.people}
	out.text.Grow(len(content))
	out.write(content, true)
	return invisible.Replace(out.text.String()), out.mentioned
}

func (s *screen) write(rest string, lineStart bool) {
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
func (s *screen) markup(text string) int {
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
		return s.link(quietLink, text)
	case '[':
		return s.link(maskedLink, text)
	}
	return 0
}

func (s *screen) link(pattern *regexp.Regexp, text string) int {
	found := pattern.FindStringSubmatch(text)
	if found == nil {
		return 0
	}
	s.text.WriteString(found[1])
	return len(found[0])
}

func (s *screen) code(text string) int {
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

func (s *screen) emphasis(text string) int {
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
