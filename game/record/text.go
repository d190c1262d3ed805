package record

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// Decode gives the text of a file in UTF-8, or in UTF-16 with a byte order
// mark. A byte of any other encoding becomes U+FFFD, and matters only if it
// stands in a name or among the moves. A file that is not text is refused.
func Decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data)
	if err != nil {
		return "", err
	}
	text, number := lineEnds.Replace(string(data)), 0
	for line := range strings.Lines(text) {
		number++
		if content, _, _ := strings.Cut(line, "#"); strings.ContainsAny(content, "\x00\x1a") {
			return "", fmt.Errorf("line %d is not plain text: save the file as UTF-8", number)
		}
	}
	return text, nil
}

func isUndecoded(text string) bool { return strings.ContainsRune(text, unicode.ReplacementChar) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Clean undoes what pasting and phone keyboards do to a text: other line ends and
// spaces, invisible marks, and full-width letters and digits.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Zs, r):
			return ' '
		case unicode.Is(unicode.Cf, r) && !isJoiner(r):
			return -1
		}
		return r
	}, width.Fold.String(lineEnds.Replace(text)))
}

// isJoiner reports whether r is one of the invisible marks that spell words in some scripts.
func isJoiner(r rune) bool { return unicode.Is(unicode.Join_Control, r) }

// displayText makes someone's text one short line, with nothing that could steer a terminal or reorder a message.
func displayText(text string) string {
	const longest = 100
	var kept []rune
	for _, r := range text {
		switch {
		case len(kept) == longest:
			return string(kept) + "…"
		case unicode.IsSpace(r):
			kept = append(kept, ' ')
		case unicode.IsGraphic(r) || isJoiner(r):
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept))
}

// fence matches a code fence with the name of a language, unless that name could be pits.
var fence = regexp.MustCompile("```(?:text|[a-i]*[j-z][a-z]* *(\n))?")

// unpaste cleans a text, and drops the code fences that it had in chat.
func unpaste(text string) string {
	if text = Clean(text); !strings.Contains(text, "```") {
		return text
	}
	return fence.ReplaceAllString(text, "$1")
}
