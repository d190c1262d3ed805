package telegram

import "github.com/go-telegram/bot/models"

// update is the part of the library's type that the router uses.
type update struct {
	ID            int64               `json:"update_id"`
	Message       *models.Message     `json:"message"`
	CallbackQuery *callbackQuery      `json:"callback_query"`
	InlineQuery   *models.InlineQuery `json:"inline_query"`
}

// callbackQuery is a press. It comes with the whole board and every button,
// which the library's type would decode twice while the next poll waits.
type callbackQuery struct {
	ID              string      `json:"id"`
	From            models.User `json:"from"`
	Data            string      `json:"data"`
	InlineMessageID string      `json:"inline_message_id"`
	// Message has only its ID and its chat if the bot can no longer fetch it.
	Message *struct {
		ID   int `json:"message_id"`
		Chat struct {
			ID int64 `json:"id"`
		} `json:"chat"`
		Thread  int  `json:"message_thread_id"`
		InTopic bool `json:"is_topic_message"`
	} `json:"message"`
}
