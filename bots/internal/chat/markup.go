package chat

import "sort"

// MarkUp appends a span in a platform's markup, and gives the UTF-16 units that the platform counts for it.
type MarkUp func(out []byte, span Span) (longer []byte, units int)

// Write marks up lines in at most limit units. What does not fit is cut off, with every style closed.
func (mark MarkUp) Write(lines []Line, limit int) (text string, whole bool) {
	const ellipsis, usualBytes = "…", 1024
	out, room := make([]byte, 0, usualBytes), limit-1
	var spans Line
	for i, line := range lines {
		if i > 0 {
			if room == 0 {
				return string(out) + ellipsis, false
			}
			out, room = append(out, '\n'), room-1
		}
		spans = appendJoined(spans[:0], line)
		for _, span := range spans {
			longer, units := mark(out, span)
			if units > room {
				return string(mark.clip(out, span, room)) + ellipsis, false
			}
			out, room = longer, room-units
		}
	}
	return string(out), true
}

// appendJoined merges neighbours whose markers, or whose halves of a marker, would run together.
func appendJoined(merged, line Line) Line {
	for _, span := range line {
		last := len(merged) - 1
		switch {
		case span.Text == "" && span.Markup != Mention && span.Markup != Deadline:
		case last >= 0 && merged[last].Markup == span.Markup && (span.Markup == Plain || span.Markup == Bold || span.Markup == Code):
			merged[last].Text += span.Text
		default:
			merged = append(merged, span)
		}
	}
	return merged
}

// clip appends as much of a span as fits, unless a part of it would mislead.
func (mark MarkUp) clip(out []byte, span Span, room int) []byte {
	text := []rune(span.Text)
	fits := sort.Search(len(text), func(n int) bool {
		span.Text = string(text[:n+1])
		_, units := mark(out, span)
		return units > room
	})
	if span.Text = string(text[:fits]); fits > 0 && span.Markup != Mention && span.Markup != Link && span.Markup != Deadline && span.Markup != Tile {
		out, _ = mark(out, span)
	}
	return out
}
