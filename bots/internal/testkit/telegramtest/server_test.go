package telegramtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"go.uber.org/goleak"

	"mancala/bots/internal/testkit/standin"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// client is a bot written by hand. It counts the failures that the server reports.
type client struct {
	testing.TB
	server   *Server
	failures atomic.Int32
	skipped  atomic.Int64
	ann      standin.Person
	group    standin.Room
}

type answer struct {
	Result      json.RawMessage
	Description string
}

func (c *client) Errorf(string, ...any) { c.failures.Add(1) }

func newClient(t *testing.T, options Options) *client {
	c := &client{TB: t}
	options.Now = func() time.Time { return time.Unix(1_700_000_000, c.skipped.Load()) }
	c.server = New(c, options)
	c.ann, c.group = c.server.Person("ann", "Ann"), c.server.Group()
	return c
}

func (c *client) call(method string, fields ...string) (a answer) {
	form := url.Values{}
	for pair := range slices.Chunk(fields, 2) {
		form.Set(pair[0], pair[1])
	}
	response, err := c.server.http.Client().PostForm(c.server.URL()+"/bot"+token+"/"+method, form)
	if err != nil {
		return answer{Description: err.Error()}
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&a); err != nil || (response.StatusCode == http.StatusOK) != (a.Description == "") {
		c.TB.Errorf("%s: status %d, %+v, %v", method, response.StatusCode, a, err)
	}
	return a
}

func (c *client) send(fields ...string) answer {
	return c.call("sendMessage", append([]string{"chat_id", string(c.group), "text", "x", "parse_mode", "HTML"}, fields...)...)
}

func (c *client) poll(offset int64) (updates []update) {
	c.Helper()
	if err := json.Unmarshal(c.call("getUpdates", "offset", fmt.Sprint(offset)).Result, &updates); err != nil {
		c.Fatal(err)
	}
	return updates
}

// expect checks an answer's description, and whether it failed the test.
func (c *client) expect(a answer, description string, failsTest bool) {
	c.Helper()
	if failures := c.failures.Swap(0); !strings.Contains(a.Description, description) || description == "" && a.Description != "" || (failures > 0) != failsTest {
		c.TB.Errorf("got %q with %d failures, want %q, failsTest %v", a.Description, failures, description, failsTest)
	}
}

func (c *client) say(room standin.Room, text string) standin.Action {
	_, sent, err := c.server.Send(Draft{From: c.ann, Room: room, Text: text})
	if err != nil {
		c.Fatal(err)
	}
	return sent
}

func rows(n, width int, button string) string {
	row := "[" + strings.Join(slices.Repeat([]string{button}, width), ",") + "]"
	return `{"inline_keyboard":[` + strings.Join(slices.Repeat([]string{row}, n), ",") + "]}"
}

func TestBotBugsFailTheTest(t *testing.T) {
	c := newClient(t, Options{})
	c.server.Thread(c.group)
	const button = `{"text":"A","callback_data":"a"}`
	for _, m := range []struct{ field, value, want string }{
		{"text", "", "message text is empty"},
		{"text", "<b> </b>", "text must be non-empty"},
		{"text", strings.Repeat("é", 4097), "message is too long"},
		{"text", strings.Repeat("<b></b>", 5000), "text is too long"},
		{"text", strings.Repeat("<b>x</b>", 101), "100 entities"},
		{"text", "a<br>", `Unsupported start tag "br" at byte offset 1`},
		{"text", "<b>a_b", `Can't find end tag corresponding to start tag "b"`},
		{"text", "<b><i>x</b></i>", "Unmatched end tag"},
		{"text", "x</b>", "Unexpected end tag"},
		{"text", "1 < 2", "Unclosed start tag"},
		{"text", "a&nbsp;b", "unescaped"},
		{"text", "\xff", "UTF-8"},
		{"parse_mode", "Markdown3", "parse_mode"},
		{"chat_id", "", "chat_id is empty"},
		{"message_thread_id", "99", "message thread not found"},
		{"reply_parameters", `{"message_id":99}`, "message to be replied not found"},
		{"reply_markup", "null", "reply"},
		{"reply_markup", `{"inline_keyboard":null}`, "Array"},
		{"reply_markup", `{"inline_keyboard":[null]}`, "Array"},
		{"reply_markup", rows(1, 9, button), "too long"},
		{"reply_markup", rows(13, 8, button), "too long"},
		{"reply_markup", rows(1, 1, `{"text":"A"}`), "Text buttons are unallowed"},
		{"text", `<tg-time format="t">x</tg-time>`, "Invalid date"},
		{"text", `<tg-time unix="5" format="rt">x</tg-time>`, "Invalid date"},
		{"reply_markup", rows(1, 1, `{"text":"A","callback_data":"a","url":"https://t.me"}`), "exactly one"},
		{"reply_markup", rows(1, 1, `{"text":"A","url":"t.me/a b"}`), "BUTTON_URL_INVALID"},
		{"reply_markup", rows(1, 1, `{"text":"A","copy_text":{"text":"`+strings.Repeat("x", 257)+`"}}`), "COPY_TEXT"},
		{"reply_markup", rows(1, 1, `{"text":"A","switch_inline_query_chosen_chat":{}}`), "chat type"},
		{"reply_markup", rows(1, 1, `{"text":"","callback_data":"a"}`), "no text"},
		{"reply_markup", rows(1, 1, `{"text":"A","callback_data":"a","style":"pink"}`), "style"},
		{"reply_markup", rows(1, 1, `{"text":"A","callback_data":"`+strings.Repeat("é", 33)+`"}`), "BUTTON_DATA_INVALID"},
	} {
		c.expect(c.send(m.field, m.value), m.want, true)
	}
	c.expect(c.call("sendDice"), "method not found", true)
	c.expect(c.call("sendPhoto", "chat_id", string(c.group), "photo", "x"), "no photo", true)
	c.expect(c.call("setMyCommands", "commands", `[{"command":"Play","description":"x"}]`), "BOT_COMMAND_INVALID", true)
	c.expect(c.call("setMyShortDescription", "short_description", strings.Repeat("x", 121)), "too long", true)
	c.expect(c.call("getMyDescription", "language_code", "fil"), "language code", true)
	c.expect(c.call("answerInlineQuery", "inline_query_id", "1", "results", "[]"), "cached", true)
	c.expect(c.send("text", strings.Repeat("&#233;", 4096), "reply_markup", rows(12, 8, button)), "", false)
}

func TestTheSchemaCatchesWrongFields(t *testing.T) {
	if os.Getenv("MANCALA_TEST_DATA") == "" {
		t.Skip("set MANCALA_TEST_DATA to check against the Bot API's schema")
	}
	c := newClient(t, Options{})
	c.expect(c.send("colour", "red"), `"colour" is unknown`, true)
	c.expect(c.send("disable_notification", "yes"), "Boolean", true)
	c.expect(c.send("link_preview_options", `{"is_disabled":1}`), "Boolean", true)
	c.expect(c.call("getChatMember", "chat_id", string(c.group)), `"user_id" is required`, true)
}

func TestPressDeadline(t *testing.T) {
	c := newClient(t, Options{})
	offset := int64(0)
	press := func(queued, held time.Duration) string {
		c.server.Press(c.ann, c.group, "1", "a")
		c.skipped.Add(int64(queued))
		u := c.poll(offset)[0]
		offset = u.ID + 1
		c.skipped.Add(int64(held))
		return u.CallbackQuery.ID
	}
	answer := func(id, text string) answer {
		return c.call("answerCallbackQuery", "callback_query_id", id, "text", text)
	}
	id := press(0, 9*time.Second)
	c.expect(answer(id, strings.Repeat("x", 201)), "MESSAGE_TOO_LONG", true)
	c.expect(answer(id, "x"), "", false)
	c.expect(answer(id, "x"), "too old", true)
	c.expect(answer("made up", ""), "too old", true)
	c.expect(answer(press(0, 11*time.Second), ""), "too old", true)
	c.expect(answer(press(time.Minute, 0), ""), "too old", false)
}

func TestUpdatesComeBackUntilConfirmedOrExpired(t *testing.T) {
	c := newClient(t, Options{})
	first := c.say(c.server.Direct(c.ann), "😀 /play @bob")
	c.say(c.server.Direct(c.ann), "two")
	c.server.Press(c.ann, c.group, "1", "a")
	updates := c.poll(1)
	if want := []entity{{"bot_command", 3, 5, nil}, {"mention", 9, 4, nil}}; !slices.Equal(updates[0].Message.Entities, want) {
		t.Errorf("entities = %v", updates[0].Message.Entities)
	}
	id := updates[0].ID
	counts := []int{len(updates), len(c.poll(id)), len(c.poll(id + 100)), len(c.poll(id + 1))}
	<-first.Answered()
	c.skipped.Add(int64(151 * time.Second))
	counts = append(counts, len(c.poll(2)), len(c.poll(id+2)))
	if !slices.Equal(counts, []int{3, 3, 3, 2, 1, 0}) {
		t.Errorf("batch sizes = %v", counts)
	}
}

func TestASecondPollEndsTheFirst(t *testing.T) {
	c := newClient(t, Options{})
	answers := make(chan answer)
	poll := func() { answers <- c.call("getUpdates", "timeout", "50") }
	go poll()
	if err := c.server.WaitPolling(t.Context()); err != nil {
		t.Fatal(err)
	}
	go poll()
	c.expect(<-answers, "terminated by other getUpdates", false)
	c.say(c.server.Direct(c.ann), "wake up")
	if a := <-answers; !strings.Contains(string(a.Result), "wake up") {
		t.Errorf("the second poll got %+v", a)
	}
}

func TestPrivacyMode(t *testing.T) {
	c := newClient(t, Options{})
	for _, text := range []string{"hello", "/early", "/play@other_bot", "see /play@mancala_bot", "/one@MANCALA_bot"} {
		c.say(c.group, text)
	}
	if _, err := c.server.Type(c.ann, c.group, "/two kalah", ""); err != nil {
		t.Fatal(err)
	}
	c.send()
	c.say(c.group, "/three")
	var got []string
	for _, u := range c.poll(0) {
		got = append(got, u.Message.Text)
	}
	if !slices.Equal(got, []string{"/one@MANCALA_bot", "/two@Mancala_Bot kalah", "/three"}) {
		t.Errorf("the bot was given %q", got)
	}
}

func TestPings(t *testing.T) {
	c := newClient(t, Options{})
	for text, want := range map[string]int{
		"hi @Ann!": 1, `<a href="tg://user?id=` + string(c.ann) + `">A</a> @ann`: 1,
		"<code>@ann</code>": 0, "x@ann": 0, "@\u2060ann": 0, "@anna": 0,
	} {
		c.expect(c.send("text", text), "", false)
		seen := c.server.Messages(c.ann, c.group)
		if got := seen[len(seen)-1].Pinged; len(got) != want {
			t.Errorf("%q pinged %v", text, got)
		}
	}
}

func TestEditsCountTowardsTheFloodLimit(t *testing.T) {
	c := newClient(t, Options{FloodLimits: true})
	c.send()
	edit := func(text string) answer {
		return c.call("editMessageText", "chat_id", string(c.group), "message_id", "1", "text", text)
	}
	c.expect(edit("x"), "not modified", false)
	for i := range 19 {
		c.expect(edit(fmt.Sprint(i)), "", false)
	}
	c.skipped.Add(int64(20 * time.Second))
	c.expect(edit("y"), "retry after 40", false)
	c.expect(c.send("chat_id", string(c.server.Group())), "", false)
	c.skipped.Add(int64(40 * time.Second))
	c.expect(edit("y"), "", false)
	if c.server.Floods() != 1 {
		t.Errorf("Floods = %d", c.server.Floods())
	}
}

func TestLoadForgetsAndForgives(t *testing.T) {
	c := newClient(t, Options{Load: true})
	dm := c.server.Direct(c.ann)
	c.say(dm, "/start")
	for range 2 * keptInDirect {
		c.send("chat_id", string(dm))
	}
	if kept := len(c.server.Messages(c.ann, dm)); kept != keptInDirect {
		t.Errorf("%d messages are kept", kept)
	}
	c.expect(c.call("answerCallbackQuery", "callback_query_id", "1"), "too old", false)
}

func FuzzHTML(f *testing.F) {
	f.Add(`<b>a</b> <a href="tg://user?id=1">&lt;&#x1F600;</a> @ann /a@b`)
	f.Add("<pre>&#0;</")
	f.Fuzz(func(t *testing.T, raw string) {
		var what content
		if what.readMarkup(raw, "HTML") == nil && (!utf8.ValidString(what.text) || len(what.text) > len(raw)) {
			t.Errorf("%q was read as %q", raw, what.text)
		}
	})
}
