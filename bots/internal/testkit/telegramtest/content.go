package telegramtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image/gif"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"mancala/bots/internal/testkit/standin"
)

const (
	maxText       = 4096
	maxCaption    = 1024
	maxRawText    = 32768
	maxEntities   = 100
	maxRowButtons = 8
	maxButtons    = 100
	maxData       = 64
	maxCopy       = 256
	maxQuery      = 256
	maxPhoto      = 10 << 20
	maxUpload     = 50 << 20
)

var buttonURL = regexp.MustCompile(`^(https?|tg)://\S+$`)

// content is what a message shows. Its slices never change once it is made.
type content struct {
	// text has no markup. display is that text as a client in UTC shows it.
	raw, text, display string
	// linked and handles are the people whom the text mentions.
	linked  []int64
	handles []string

	keyboard string
	buttons  [][]standin.Button
	styles   []string

	// kind is "photo", "animation" or "document", and empty for text.
	kind          string
	files         []standin.File
	width, height int
}

func readText(raw, parseMode, keyboard string) (what content, refused *refusal) {
	refused = what.readMarkup(raw, parseMode)
	switch {
	case refused != nil:
	case raw == "":
		refused = botBug("message text is empty")
	case what.text == "":
		refused = botBug("text must be non-empty")
	case utf8.RuneCountInString(what.text) > maxText:
		refused = botBug("message is too long")
	default:
		refused = what.readKeyboard(keyboard)
	}
	return what, refused
}

func readMedia(request *call, media inputMedia) (what content, refused *refusal) {
	name, attached := strings.CutPrefix(media.Media, "attach://")
	file := request.files[name]
	if !attached || len(file.Data) == 0 {
		return what, botBug("there is no %s in the request", media.Type)
	}
	if refused = what.readFile(media.Type, file); refused != nil {
		return what, refused
	}
	if refused = what.readMarkup(media.Caption, media.ParseMode); refused != nil {
		return what, refused
	}
	if utf8.RuneCountInString(what.text) > maxCaption {
		return what, botBug("message caption is too long")
	}
	refused = what.readKeyboard(request.fields["reply_markup"])
	return what, refused
}

func (c *content) readFile(kind string, file standin.File) *refusal {
	c.kind, c.files = kind, []standin.File{file}
	if len(file.Data) > maxUpload || kind == "photo" && len(file.Data) > maxPhoto {
		return botBug("file is too big")
	}
	switch kind {
	case "photo":
		size, err := png.DecodeConfig(bytes.NewReader(file.Data))
		if err != nil {
			return botBug("IMAGE_PROCESS_FAILED")
		}
		c.width, c.height = size.Width, size.Height
		if c.width+c.height > 10000 || max(c.width, c.height) > 20*min(c.width, c.height) {
			return botBug("PHOTO_INVALID_DIMENSIONS")
		}
	case "animation":
		if _, err := gif.DecodeConfig(bytes.NewReader(file.Data)); err != nil {
			return botBug("the animation is not a GIF")
		}
	case "document":
	default:
		return botBug("can't parse InputMedia: type %q is unsupported", kind)
	}
	return nil
}

func (c *content) readMarkup(raw, parseMode string) *refusal {
	parsed := markedText{text: raw}
	switch {
	case len(raw) > maxRawText:
		return botBug("text is too long")
	case !utf8.ValidString(raw):
		return botBug("strings must be encoded in UTF-8")
	case strings.EqualFold(parseMode, "HTML"):
		var err error
		if parsed, err = parseHTML(raw); err != nil {
			return botBug("can't parse entities: %v", err)
		}
	case parseMode != "":
		return botBug("unsupported parse_mode")
	}
	if parsed.entities > maxEntities {
		return botBug("formatting beyond %d entities is ignored", maxEntities)
	}
	c.raw, c.text, c.linked = raw, strings.TrimSpace(parsed.text), parsed.linked
	c.display = strings.TrimSpace(parsed.display())
	for _, at := range findTokens(parsed.text) {
		if parsed.text[at[0]] == '@' && !parsed.literalAt(at[0]) {
			c.handles = append(c.handles, parsed.text[at[0]+1:at[1]])
		}
	}
	return nil
}

// readKeyboard also refuses the keyboards that Telegram would silently cut.
func (c *content) readKeyboard(raw string) *refusal {
	c.keyboard, c.buttons, c.styles = "", nil, nil
	if raw == "" {
		return nil
	}
	var markup *struct {
		Rows [][]inlineButton `json:"inline_keyboard"`
	}
	switch err := json.Unmarshal([]byte(raw), &markup); {
	case markup == nil:
		return botBug("object expected as reply markup")
	case err != nil, markup.Rows == nil:
		return botBug(`field "inline_keyboard" must be of type Array`)
	}
	for _, row := range markup.Rows {
		if row == nil {
			return botBug(`field "inline_keyboard" of the InlineKeyboardMarkup must be an Array of Arrays`)
		}
		if len(row) > maxRowButtons || len(c.styles)+len(row) > maxButtons {
			return botBug("reply markup is too long")
		}
		buttons := make([]standin.Button, len(row))
		for i, b := range row {
			if refused := b.check(); refused != nil {
				return refused
			}
			buttons[i] = b.toStandin()
			c.styles = append(c.styles, b.Style)
		}
		c.keyboard, c.buttons = raw, append(c.buttons, buttons)
	}
	return nil
}

func (b inlineButton) toStandin() standin.Button {
	button := standin.Button{Label: b.Text, Data: b.CallbackData, URL: b.URL}
	if b.Copy != nil {
		button.Copy = b.Copy.Text
	}
	if b.Share != nil {
		button.Share = cmp.Or(b.Share.Query, " ")
	}
	return button
}

func (b inlineButton) check() *refusal {
	actions := 0
	for _, set := range []bool{b.CallbackData != "", b.URL != "", b.Copy != nil, b.Share != nil} {
		if set {
			actions++
		}
	}
	switch {
	case strings.TrimSpace(b.Text) == "":
		return botBug("a button with no text is dropped")
	case actions == 0:
		return botBug("can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard")
	case actions > 1:
		return botBug("a button takes exactly one action")
	case b.URL != "" && !buttonURL.MatchString(b.URL):
		return botBug("BUTTON_URL_INVALID")
	case b.Copy != nil && (b.Copy.Text == "" || utf8.RuneCountInString(b.Copy.Text) > maxCopy):
		return botBug("BUTTON_COPY_TEXT_INVALID")
	case b.Share != nil && !b.Share.Users && !b.Share.Groups:
		return botBug("can't parse inline keyboard button: at least one chat type must be allowed")
	case b.Share != nil && utf8.RuneCountInString(b.Share.Query) > maxQuery:
		return botBug("an inline query is cut at %d characters", maxQuery)
	case len(b.CallbackData) > maxData:
		return botBug("BUTTON_DATA_INVALID")
	case !slices.Contains([]string{"", "primary", "success", "danger"}, b.Style):
		return botBug("can't parse inline keyboard button: invalid button style specified")
	}
	return nil
}
