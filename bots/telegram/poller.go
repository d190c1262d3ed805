package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/go-telegram/bot"

	"mancala/bots/internal/uplink"
)

const (
	// confirmTimeout bounds the last word to Telegram at shutdown.
	confirmTimeout = time.Second
	// emptyPollGap keeps the loop from spinning on a server that holds no poll open.
	emptyPollGap = 20 * time.Millisecond
)

// poller makes polling durable. The library confirms a batch, by polling again,
// as soon as its handlers have started. So the poller stands in as the library's
// HTTP client, and withholds each answer until the hub is through with it. A
// crash before then leaves the batch with Telegram, which delivers it again.
type poller struct {
	adapter *adapter
	api     *bot.Bot
	link    link
	router  *router
	delays  backoff.ExponentialBackOff
	stop    context.CancelCauseFunc
}

// poll runs the library's loop until its first error. The offset carries over to the next run.
func (p *poller) poll(ctx context.Context) error {
	ctx, p.stop = context.WithCancelCause(ctx)
	defer p.stop(nil)
	mended := make(chan struct{})
	// A quiet poll says nothing for a long time, but a refused one says so at once.
	settled := time.AfterFunc(p.adapter.timing.settle, func() {
		p.adapter.health.mend()
		close(mended)
	})
	p.api.Start(ctx)
	if !settled.Stop() {
		<-mended
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	return errors.New("the poll was cut off")
}

// Do makes one getUpdates request and handles its batch. The library gets only
// the last update's ID, which is all that it needs for the next offset.
func (p *poller) Do(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(request.Context(), pollTimeout+p.adapter.timing.call)
	response, err := p.link.Do(request.WithContext(ctx))
	var body []byte
	if err == nil {
		body, err = io.ReadAll(response.Body)
		response.Body.Close()
	}
	cancel()
	if err != nil {
		return nil, err
	}
	answer := string(body)
	if response.StatusCode == http.StatusOK {
		if answer, err = p.handle(request, body); err != nil {
			return nil, err
		}
	}
	response.Body = io.NopCloser(strings.NewReader(answer))
	return response, nil
}

func (p *poller) handle(request *http.Request, body []byte) (answer string, err error) {
	updates, skipped, err := decodeBatch(body)
	if err != nil {
		return "", err
	}
	if skipped > 0 {
		p.adapter.log.Warn("skipped Telegram updates that could not be read", "count", skipped)
	}
	p.adapter.health.mend()
	p.delays.Reset()
	p.router.handle(updates)
	if len(updates) == 0 {
		return `{"ok":true,"result":[]}`, uplink.Sleep(request.Context(), emptyPollGap)
	}
	last := updates[len(updates)-1].ID
	if request.Context().Err() != nil {
		p.confirm(request, last)
	}
	return fmt.Sprintf(`{"ok":true,"result":[{"update_id":%d}]}`, last), nil
}

// confirm stands in for the next poll when shutdown came in mid-batch. Failure
// is harmless: the batch comes again, and the hub acts on nothing twice.
func (p *poller) confirm(poll *http.Request, last int64) {
	ctx, cancel := context.WithTimeout(context.Background(), confirmTimeout)
	defer cancel()
	url := fmt.Sprintf("%s?offset=%d&limit=1", poll.URL, last+1)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, nil)
	if err != nil {
		return
	}
	if response, err := p.link.Do(request); err == nil {
		response.Body.Close()
	}
}

// decodeBatch reads an answer to getUpdates. An update that cannot be read keeps
// only its ID, so that it is confirmed with the rest.
func decodeBatch(body []byte) (updates []update, skipped int, err error) {
	var batch struct {
		OK     bool              `json:"ok"`
		Result []json.RawMessage `json:"result"`
	}
	if json.Unmarshal(body, &batch) != nil || !batch.OK {
		return nil, 0, errNotTheAPI
	}
	updates = make([]update, 0, len(batch.Result))
	for _, raw := range batch.Result {
		var u update
		if json.Unmarshal(raw, &u) != nil || u.ID == 0 {
			skipped++
			var head struct {
				ID int64 `json:"update_id"`
			}
			if json.Unmarshal(raw, &head) != nil || head.ID == 0 {
				continue
			}
			u = update{ID: head.ID}
		}
		updates = append(updates, u)
	}
	if len(updates) == 0 && skipped > 0 {
		// No offset can pass these, so polling again at once would spin.
		return nil, 0, errNotTheAPI
	}
	return updates, skipped, nil
}
