package account

import (
	"encoding/json"
	"slices"
	"time"

	"mancala/bots/internal/button"
	"mancala/bots/internal/chat"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
	"mancala/bots/internal/words"
	"mancala/store"
)

// Policy is what the host tells players about their data. Any field may be empty.
type Policy struct {
	Contact, URL string
	// KeepFinished is 0 for ever.
	KeepFinished time.Duration
}

// Privacy says what is stored, and for how long.
func (c *Commands) Privacy(*request.Request) (request.Response, error) {
	return request.Whisper(func(p view.Renderer) chat.View { return privacyView(p, c.Policy) }), nil
}

var errNotPrivate = request.Refuse("privacy.in-private")

// MyData sends the sender all that is stored about them.
func (*Commands) MyData(r *request.Request) (request.Response, error) {
	if !r.Place.Can.Has(chat.CanWhisper) {
		return request.Response{}, errNotPrivate
	}
	return request.Later("export", func(r *request.Request) (none request.Response, err error) {
		all, err := request.Read(r, func(tx *store.Tx) map[string][]any { return tx.Export(r.Me) })
		if err != nil {
			return none, err
		}
		text, err := json.MarshalIndent(all, "", " ")
		if err != nil {
			return none, err
		}
		file := chat.NewDocument("my-data.json", text)
		return request.Whisper(func(p view.Renderer) chat.View { return dataView(p, text, file) }), nil
	}), nil
}

func dataView(p view.Renderer, text []byte, file *chat.File) chat.View {
	switch {
	case p.Can.Has(chat.CanAttach):
		return chat.View{Lines: p.Lines("privacy.data"), File: file}
	case p.Can.Has(chat.FixedWidth): // a terminal takes no file, but text of any length
		return chat.View{Lines: append(p.Lines("privacy.data"), chat.Line{{Text: string(text), Markup: chat.Block}})}
	}
	return view.Note(request.RefusalLine(p, errNotPrivate))
}

func privacyView(p view.Renderer, policy Policy) chat.View {
	const day = 24 * time.Hour
	games := p.Say("privacy.games-forever")
	if policy.KeepFinished > 0 {
		games = p.Say("privacy.games", words.Line("time", p.Say("time.days", words.Count(int((policy.KeepFinished+day-1)/day)))))
	}
	v := chat.View{Lines: p.Lines("privacy.card", words.Line("games", games))}
	if policy.Contact != "" {
		v.Lines = append(v.Lines, nil, p.Say("privacy.contact", words.Line("contact", chat.Line{{Text: policy.Contact, Markup: chat.Code}})))
	}
	if policy.URL != "" {
		v.Lines = append(v.Lines, p.Say("privacy.policy", words.Line("link", chat.Line{{Text: policy.URL, Markup: chat.Link}})))
	}
	data := []chat.Button{p.Button(p.Text("button.my-data"), button.Open, "mydata")}
	if !p.Can.Has(chat.CanWhisper) {
		data = slices.Concat(p.InPrivate(data[0].Label, "mydata")...)
	}
	v.Buttons = view.Rows(2, append(data, p.Button(p.Text("button.forget"), button.Open, "forget"))...)
	return v
}
