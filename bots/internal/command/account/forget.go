package account

import (
	"mancala/bots/internal/button"
	"mancala/bots/internal/request"
	"mancala/bots/internal/view"
)

// Forget asks before erasing the sender.
func (*Commands) Forget(*request.Request) (request.Response, error) {
	return request.Whisper(forgetView), nil
}

// ConfirmForget erases the sender. That is a job, since Telegram's next updates wait for a handler.
func (c *Commands) ConfirmForget(r *request.Request) (request.Response, error) {
	p := r.Renderer() // while the sender's language is still known
	if r.Data.Arg(0) != button.Yes {
		return request.Replace(view.Fixed(view.Note(p.Say("forget.kept")))), nil
	}
	finish, err := c.BeginErasure(r.Me)
	return request.Later(request.Unlimited, func(*request.Request) (request.Response, error) {
		return request.Replace(view.Fixed(view.Note(p.Say("forget.done")))), finish()
	}), err
}
