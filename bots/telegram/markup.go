package telegram

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-telegram/bot/models"

	"mancala/bots/internal/chat"
)

// Telegram's limits on text, after markup is parsed.
const (
	maxText    = 4096
	maxCaption = 1024
	maxToast   = 200
)

var handleForm = regexp.MustCompile(`^\w{2,32}$`)

// markup writes spans for one room.
type markup struct {
	// suffix follows a command's name. Outside DMs it is "@botname", since
	// privacy mode may withhold a bare command.
	suffix string
	// ping lists those whose mentions are live. All others are plain text.
	ping []chat.Person
}

func (a *adapter) markupFor(r room, ping ...chat.Person) markup {
	if r.direct() {
		return markup{ping: ping}
	}
	return markup{suffix: "@" + a.name(), ping: ping}
}

// html writes a view's text. Bot names and inert quoting lengthen it, so in the
// worst case it is cut short rather than refused.
func (m markup) html(view chat.View) string {
	limit := maxText
	if view.File != nil {
		limit = maxCaption
	}
	text, _ := chat.MarkUp(func(out []byte, span chat.Span) ([]byte, int) {
		open, text, end := m.format(span)
		return append(out, open+html.EscapeString(text)+end...), chat.Length(text)
	}).Write(view.Lines, limit)
	return text
}

// toast writes a line as the answer to a press, which has no markup.
func (m markup) toast(line chat.Line) string {
	var out strings.Builder
	for _, span := range line {
		_, text, _ := m.format(span)
		out.WriteString(text)
	}
	return chat.Clip(out.String(), maxToast)
}

// format gives a span's text, not yet escaped, and the tags around it.
func (m markup) format(span chat.Span) (open, text, end string) {
	switch span.Markup {
	case chat.Bold:
		return "<b>", span.Text, "</b>"
	case chat.Code:
		return "<code>", span.Text, "</code>"
	case chat.Block:
		return "<pre>", span.Text, "</pre>"
	case chat.Quoted:
		return "", chat.Inert(span.Text), ""
	case chat.Mention:
		return m.mention(span)
	case chat.Deadline:
		if seconds := span.At.Unix(); seconds > 0 {
			// In the reader's own language and zone: the short date and time, or the time to the second if it is near.
			format := "dt"
			if time.Until(span.At).Abs() < time.Hour {
				format = "T"
			}
			return `<tg-time unix="` + strconv.FormatInt(seconds, 10) + `" format="` + format + `">`, span.Text, "</tg-time>"
		}
	case chat.Usage:
		name, words, ok := strings.Cut(span.Text, " ")
		if !ok {
			return "", "/" + name + m.suffix, ""
		}
		// A tap on a command sends it without its words. A tap on code copies all of it.
		return "<code>", "/" + name + m.suffix + " " + words, "</code>"
	}
	return "", span.Text, ""
}

func (m markup) mention(span chat.Span) (open, text, end string) {
	pinged := slices.ContainsFunc(m.ping, func(p chat.Person) bool {
		return p.ID == span.Person && (p.ID != "" || strings.EqualFold(p.Handle, span.Handle))
	})
	name := chat.Inert(span.Text)
	if id, ok := userID(span.Person); ok && pinged {
		// A link needs some text, and a name may be all control characters.
		return `<a href="tg://user?id=` + strconv.FormatInt(id, 10) + `">`, cmp.Or(strings.TrimSpace(name), "…"), "</a>"
	}
	if pinged && span.Person == "" && handleForm.MatchString(span.Handle) {
		return "", "@" + span.Handle, ""
	}
	return "", name, ""
}

var buttonStyles = map[chat.Tone]string{chat.Primary: "primary", chat.Success: "success", chat.Danger: "danger"}

// keyboard is nil for no buttons, which on an edit takes the old ones away.
func keyboard(buttons [][]chat.Button) models.ReplyMarkup {
	rows := make([][]models.InlineKeyboardButton, 0, len(buttons))
	for _, row := range buttons {
		keys := make([]models.InlineKeyboardButton, len(row))
		for i, b := range row {
			keys[i] = button(b)
		}
		if len(keys) > 0 {
			rows = append(rows, keys)
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return &models.InlineKeyboardMarkup{InlineKeyboard: rows}
}

// button leaves a Disabled button live, since it is unknown how old clients show
// one that Telegram disables.
func button(b chat.Button) models.InlineKeyboardButton {
	key := models.InlineKeyboardButton{Text: b.Label, Style: buttonStyles[b.Tone]}
	switch b.Kind {
	case chat.OpenURL:
		key.URL = b.Target
	case chat.CopyText:
		key.CopyText = &models.CopyTextButton{Text: b.Target}
	case chat.ShareQuery:
		key.SwitchInlineQueryChosenChat = &models.SwitchInlineQueryChosenChat{Query: b.Target, AllowUserChats: true, AllowGroupChats: true}
	default:
		key.CallbackData = string(b.Data)
	}
	return key
}

// previews turns link previews off, only in a view that could have one: the field slows every request.
func previews(view chat.View) *models.LinkPreviewOptions {
	for _, line := range view.Lines {
		if slices.ContainsFunc(line, func(s chat.Span) bool { return s.Markup == chat.Link }) {
			return &models.LinkPreviewOptions{IsDisabled: new(true)}
		}
	}
	return nil
}
