package discordtest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"mancala/bots/internal/testkit/standin"
)

// failureCounter counts the failures that the server reports, in place of failing.
type failureCounter struct {
	*testing.T
	failures atomic.Int32
}

func (w *failureCounter) Errorf(string, ...any) { w.failures.Add(1) }

// client speaks to the server with no library in between.
type client struct {
	*Server
	t              *testing.T
	failureCounter *failureCounter
	ann            standin.Person
	room           standin.Room
}

func newClient(t *testing.T, options Options) *client {
	options.Now = func() time.Time { return time.Unix(1_800_000_000, 0) }
	c := &client{t: t, failureCounter: &failureCounter{T: t}}
	c.Server = New(c.failureCounter, options)
	c.ann, c.room = c.Person("ann", "Ann"), c.Group()
	return c
}

func (c *client) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *client) equal(got any, want string) {
	c.t.Helper()
	if fmt.Sprint(got) != want {
		c.t.Errorf("got %v, want %s", got, want)
	}
}

// expect sends a request, checks the error code in the answer, and gives the ID in it.
func (c *client) expect(code int, call, body string, files ...string) string {
	c.t.Helper()
	contentType, data := "application/json", bytes.NewBufferString(body)
	if len(files) > 0 {
		data.Reset()
		parts := multipart.NewWriter(data)
		c.check(parts.WriteField("payload_json", body))
		for i, name := range files {
			_, err := parts.CreateFormFile(fmt.Sprintf("files[%d]", i), name)
			c.check(err)
		}
		c.check(parts.Close())
		contentType = parts.FormDataContentType()
	}
	method, path, _ := strings.Cut(call, " ")
	request, err := http.NewRequest(method, c.URL()+"/api/v9"+path, data)
	c.check(err)
	request.Header = http.Header{"Authorization": {"Bot " + c.Token()}, "Content-Type": {contentType}}
	response, err := c.http.Client().Do(request)
	c.check(err)
	defer response.Body.Close()
	raw, err := io.ReadAll(response.Body)
	c.check(err)
	var answer struct {
		Code int
		ID   string
	}
	if bytes.HasPrefix(raw, []byte("{")) {
		c.check(json.Unmarshal(raw, &answer))
	}
	if answer.Code != code {
		c.t.Errorf("%.40s %.200s: got %s, want code %d", call, body, raw, code)
	}
	return answer.ID
}

func (c *client) channel() string { return "/channels/" + string(c.room) + "/messages" }

// routes gives the callback and the webhook of an interaction.
func routes(action standin.Action) (callback, webhook string) {
	id := action.(*interaction).id
	token := tokenPrefix + id + tokenTail
	return "POST /interactions/" + id + "/" + token + "/callback", "/webhooks/" + appID + "/" + token
}

const (
	register = "PUT /applications/" + appID + "/commands"
	menu     = `[{"name":"mancala","description":"d","options":[{"type":1,"name":"play","description":"d","options":[
		{"type":3,"name":"game","description":"d","choices":[{"name":"Kalah","value":"kalah"}]},
		{"type":4,"name":"seeds","description":"d","min_value":1,"max_value":9},
		{"type":3,"name":"note","description":"d"},{"type":6,"name":"who","description":"d"}]}]}]`
)

func TestBadMessagesAreRefusedAndFailTheTest(t *testing.T) {
	c := newClient(t, Options{Load: true})
	row := func(buttons ...string) string {
		return `{"type":1,"components":[{"type":2,"style":1,` + strings.Join(buttons, `},{"type":2,"style":1,`) + `}]}`
	}
	var buttons, rows []string
	for i := range 6 {
		buttons = append(buttons, fmt.Sprintf(`"label":"a","custom_id":"%d"`, i))
		rows = append(rows, row(buttons[i]))
	}
	bodies := []string{
		`{`, `{"content":"` + strings.Repeat("🟫", 1001) + `"}`, `{"content":"a","flags":64}`, `{"content":"a","attachments":[{"id":"0"}]}`,
		`{"content":"a","allowed_mentions":{"parse":["users"],"users":["1"]}}`, `{"content":"a","nonce":"` + strings.Repeat("n", 26) + `"}`,
	}
	for _, components := range []string{
		row(buttons...), strings.Join(rows, ","), rows[0] + "," + rows[0], `{"type":1,"components":[]}`, row(`"label":"a"`), row(`"custom_id":"a"`),
		row(`"label":"a","url":"https://example.com"`), row(`"style":5,"label":"a","url":"tg://resolve"`), row(buttons[0] + `,"style":5,"url":"https://example.com"`),
		row(buttons[0] + `,"emoji":{}`), row(buttons[0] + `,"emoji":{"name":":x:"}`),
		row(`"custom_id":"a","label":"` + strings.Repeat("a", 81) + `"`), row(`"label":"a","custom_id":"` + strings.Repeat("a", 101) + `"`),
	} {
		bodies = append(bodies, `{"components":[`+components+`]}`)
	}
	for _, body := range bodies {
		c.expect(50035, "POST "+c.channel(), body)
	}
	c.expect(50006, "POST "+c.channel(), `{"content":" "}`)
	c.expect(0, "GET /guilds/1", "")
	c.expect(0, "POST "+c.channel(), `{"components":[`+row(buttons[:5]...)+`]}`)
	c.equal(c.failureCounter.failures.Load(), fmt.Sprint(len(bodies)+2))
	c.equal(len(c.Messages(c.ann, c.room)), "1")
}

func TestTheSchemasAreApplied(t *testing.T) {
	if os.Getenv("MANCALA_TEST_DATA") == "" {
		t.Skip("MANCALA_TEST_DATA does not name the folder that holds Discord's schemas")
	}
	c := newClient(t, Options{})
	c.expect(50035, "POST "+c.channel(), `{"content":"a","tts":"yes"}`)
}

func TestBadCommandsAreRefused(t *testing.T) {
	c := newClient(t, Options{Load: true, NoUserInstall: true})
	var huge []string
	for i := range 5 {
		text := strings.Repeat("a", 100)
		huge = append(huge, fmt.Sprintf(`{"type":3,"name":"o%d","description":"d","choices":[%s{"name":"a","value":"a"}]}`, i, strings.Repeat(`{"name":"`+text+`","value":"`+text+`"},`, 9)))
	}
	for _, change := range [][2]string{
		{`"play"`, `"Bad Name"`}, {`"seeds"`, `"game"`}, {`"d"`, `""`}, {`"d"`, `"d","description_localizations":{"kn":"d"}`},
		{`"who"`, `"who","required":true`}, {`"d"`, `"d","integration_types":[0,1]`}, {`"d"`, `"d","integration_types":[0],"contexts":[2]`},
		{`"Kalah"`, `"Kalah","name_localizations":{"kn":"d"}`}, {`[{`, `[{"type":2,"name":"Challenge","description":"d"},{`},
		{`[{`, `[{"type":2,"name":"Challenge","name_localizations":{"ru":"` + strings.Repeat("я", 33) + `"}},{`},
		{`{"type":6`, strings.Join(huge, ",") + `,{"type":6`},
	} {
		c.expect(50035, register, strings.Replace(menu, change[0], change[1], 1))
	}
	c.expect(0, register, menu)
}

func TestTheLifeOfAnInteraction(t *testing.T) {
	c := newClient(t, Options{})
	c.expect(0, register, menu)
	action, err := c.Type(c.ann, c.room, "/play", "")
	c.check(err)
	callback, webhook := routes(action)
	c.expect(10015, "POST "+webhook, `{"content":"early"}`)
	c.expect(50035, callback, `{"type":6}`)
	c.expect(50035, callback, `{"type":5,"data":{"flags":4}}`)
	c.equal(c.failureCounter.failures.Load(), "3")
	c.expect(0, callback, `{"type":5}`)
	c.expect(40060, callback, `{"type":5}`)

	c.expect(0, "POST "+webhook, `{"content":"fills the placeholder","flags":64}`)
	private := c.expect(0, "POST "+webhook, `{"content":"private","flags":64}`)
	c.equal(len(c.Messages(botID, c.room)), "1")
	c.expect(10008, "PATCH "+c.channel()+"/"+private, `{"content":"a"}`)
	c.Advance(tokenLife + time.Second)
	c.expect(50027, "PATCH "+webhook+"/messages/"+private, `{"content":"a"}`)

	callback, _ = routes(c.Press(c.ann, c.room, "1", "a"))
	c.Advance(callbackDeadline + time.Millisecond)
	c.expect(10062, callback, `{"type":6}`)
}

func TestEditsKeepWhatTheyDoNotReplace(t *testing.T) {
	c := newClient(t, Options{})
	id := c.expect(0, "POST "+c.channel(), `{"content":"<@`+string(c.ann)+`> *a* \\*","components":[{"type":1,"components":[{"type":2,"style":1,"label":"A","custom_id":"a"}]}]}`, "a.png")
	c.expect(0, "PATCH "+c.channel()+"/"+id, `{"components":null}`, "b.png")
	m := c.Messages(c.ann, c.room)[0]
	c.equal([]any{m.Text, m.Buttons[0][0].Data, len(m.Files), len(m.Pinged), m.Changed}, "[Ann a * a 2 1 2]")
}

func TestOnlyARegisteredCommandIsShownAsAMention(t *testing.T) {
	c := newClient(t, Options{})
	c.expect(0, register, menu)
	id := c.commands[0].ID
	c.expect(0, register, menu)
	text, _ := c.show("</mancala play:" + id + "> </mancala dance:" + id + "> </mancala play:1> <t:1898845200:f> <t:1:x>")
	c.equal(text, "/mancala play </mancala dance:"+id+"> </mancala play:1> 2030-03-04 09:00 UTC <t:1:x>")
}

func TestTypingFillsInOptions(t *testing.T) {
	c := newClient(t, Options{})
	c.expect(0, register, menu)
	for line, want := range map[string]string{
		"3 KALAH":                   "map[game:kalah seeds:3]",
		"@ann some free text":       "map[note:some free text who:ann]",
		"note=a who=@ann b seeds=2": "map[note:a b seeds:2 who:ann]",
		"seeds=10":                  "refused",
		"game=chess":                "refused",
		"@nobody":                   "refused",
		"seeds=1 seeds=2":           "refused",
	} {
		f := form{handles: c.handles, command: c.commands[0].option("play"), values: map[string]string{}}
		if f.fill(strings.Fields(line)) != nil {
			c.equal("refused", want)
		} else {
			c.equal(f.values, want)
		}
	}
	for _, line := range []string{"", "hello", "/dance"} {
		_, err := c.Type(c.ann, c.room, line, "")
		c.equal(err != nil, "true")
	}
}

// login connects and gives the socket and the first thing said after Hello.
func (c *client) login(path, frame string) (*websocket.Conn, string) {
	c.t.Helper()
	conn, response, err := new(websocket.Dialer).Dial(c.address(path)+"/?v=9&encoding=json", nil)
	c.check(err)
	response.Body.Close()
	c.t.Cleanup(func() { conn.Close() })
	c.check(conn.SetReadDeadline(time.Now().Add(time.Minute)))
	_, _, err = conn.ReadMessage()
	c.check(err)
	c.check(conn.WriteMessage(websocket.TextMessage, []byte(frame)))
	_, answer, err := conn.ReadMessage()
	if err != nil {
		return conn, err.Error()
	}
	return conn, string(answer)
}

func TestTheGatewayIsStrict(t *testing.T) {
	c := newClient(t, Options{})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	says := func(path, frame, want string) *websocket.Conn {
		t.Helper()
		conn, got := c.login(path, frame)
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", frame, got, want)
		}
		return conn
	}
	const identify = `{"op":2,"d":{"token":"` + botToken + `","intents":0}}`
	for want, frame := range map[string]string{
		"4001": `{"op":42}`, "4002": `{`, "4004": `{"op":2,"d":{"token":"wrong"}}`,
		"4010": strings.Replace(identify, ":0", `:0,"shard":[2,2]`, 1), "4014": strings.Replace(identify, ":0", ":32768", 1),
	} {
		says(gatewayPath, frame, want).Close()
	}

	says(gatewayPath, identify, "READY").Close()
	c.check(c.WaitGone(ctx))
	c.Press(c.ann, c.room, "1", "missed")
	resume := `{"op":6,"d":{"token":"` + botToken + `","seq":1,"session_id":"` + c.gateway.sessions[0].id + `"}}`
	says(gatewayPath, resume, `"op":9`).Close()
	conn := says(resumePath, resume, "missed")
	c.expect(0, register, menu)
	c.check(c.WaitReady(ctx))

	c.check(conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")))
	c.check(c.WaitGone(ctx))
	says(resumePath, resume, `"op":9`)

	c.LimitIdentifies(0, time.Hour)
	says(gatewayPath, identify, "4004")
}

func TestLoadForgetsTheOldest(t *testing.T) {
	c := newClient(t, Options{Load: true})
	for range loadMemory + 2 {
		c.Press(c.ann, c.room, "1", "a")
		c.post(&call{}, c.rooms[c.room], c.ann, nil)
	}
	c.equal(max(len(c.interactions), len(c.messages), c.Thinking(c.room)) < loadMemory, "true")
}

func FuzzShow(f *testing.F) {
	for _, seed := range []string{"**a _b_** `c` ```\nd\n``` <@1> [a](https://b) \\* # ", "# ", "***", "\\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		text, _ := new(Server).show(content)
		if !strings.Contains(content, "<@") && !strings.Contains(content, "<t:") && len(text) > len(content) {
			t.Errorf("%q grew into %q", content, text)
		}
	})
}
