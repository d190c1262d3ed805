package telegramtest

import "encoding/json"

type envelope struct {
	OK          bool                `json:"ok"`
	Result      any                 `json:"result,omitempty"`
	ErrorCode   int                 `json:"error_code,omitempty"`
	Description string              `json:"description,omitempty"`
	Parameters  *responseParameters `json:"parameters,omitempty"`
}

type responseParameters struct {
	RetryAfter      int   `json:"retry_after,omitempty"`
	MigrateToChatID int64 `json:"migrate_to_chat_id,omitempty"`
}

type update struct {
	ID            int64          `json:"update_id"`
	Message       *message       `json:"message,omitempty"`
	EditedMessage *message       `json:"edited_message,omitempty"`
	MyChatMember  *memberChange  `json:"my_chat_member,omitempty"`
	CallbackQuery *callbackQuery `json:"callback_query,omitempty"`
	InlineQuery   *inlineQuery   `json:"inline_query,omitempty"`
}

type user struct {
	ID           int64  `json:"id"`
	IsBot        bool   `json:"is_bot"`
	FirstName    string `json:"first_name"`
	Username     string `json:"username,omitempty"`
	LanguageCode string `json:"language_code,omitempty"`
	// Only getMe gives this.
	SupportsInlineQueries bool `json:"supports_inline_queries,omitempty"`
}

type chat struct {
	ID      int64  `json:"id"`
	Type    string `json:"type"`
	Title   string `json:"title,omitempty"`
	IsForum bool   `json:"is_forum,omitempty"`
}

type chatFullInfo struct {
	chat
	LinkedChatID int64           `json:"linked_chat_id,omitempty"`
	AccentColor  int             `json:"accent_color_id"`
	MaxReactions int             `json:"max_reaction_count"`
	GiftTypes    map[string]bool `json:"accepted_gift_types"`
}

type message struct {
	ID                 int             `json:"message_id"`
	Date               int64           `json:"date"`
	EditDate           int64           `json:"edit_date,omitempty"`
	Chat               chat            `json:"chat"`
	From               *user           `json:"from,omitempty"`
	SenderChat         *chat           `json:"sender_chat,omitempty"`
	ThreadID           int             `json:"message_thread_id,omitempty"`
	IsTopicMessage     bool            `json:"is_topic_message,omitempty"`
	IsAutomaticForward bool            `json:"is_automatic_forward,omitempty"`
	ReplyTo            *message        `json:"reply_to_message,omitempty"`
	ForwardOrigin      *forwardOrigin  `json:"forward_origin,omitempty"`
	Text               string          `json:"text,omitempty"`
	Entities           []entity        `json:"entities,omitempty"`
	Caption            string          `json:"caption,omitempty"`
	CaptionEntities    []entity        `json:"caption_entities,omitempty"`
	Animation          *attachment     `json:"animation,omitempty"`
	Photo              []attachment    `json:"photo,omitempty"`
	Document           *attachment     `json:"document,omitempty"`
	ReplyMarkup        json.RawMessage `json:"reply_markup,omitempty"`
	TopicCreated       *topicCreated   `json:"forum_topic_created,omitempty"`
	MigrateToChatID    int64           `json:"migrate_to_chat_id,omitempty"`
	MigrateFromChatID  int64           `json:"migrate_from_chat_id,omitempty"`
}

type entity struct {
	Type   string `json:"type"`
	Offset int    `json:"offset"`
	Length int    `json:"length"`
	User   *user  `json:"user,omitempty"`
}

type forwardOrigin struct {
	Type       string `json:"type"`
	Date       int64  `json:"date"`
	SenderName string `json:"sender_user_name"`
}

type attachment struct {
	ID       string `json:"file_id"`
	UniqueID string `json:"file_unique_id"`
	Width    int    `json:"width,omitempty"`
	Height   int    `json:"height,omitempty"`
	Duration int    `json:"duration,omitempty"`
	Name     string `json:"file_name,omitempty"`
	Size     int    `json:"file_size,omitempty"`
	// Only getFile gives this.
	Path string `json:"file_path,omitempty"`
}

type topicCreated struct {
	Name      string `json:"name"`
	IconColor int    `json:"icon_color"`
}

type callbackQuery struct {
	ID              string   `json:"id"`
	From            user     `json:"from"`
	Message         *message `json:"message,omitempty"`
	InlineMessageID string   `json:"inline_message_id,omitempty"`
	ChatInstance    string   `json:"chat_instance"`
	Data            string   `json:"data,omitempty"`
}

type inlineQuery struct {
	ID     string `json:"id"`
	From   user   `json:"from"`
	Query  string `json:"query"`
	Offset string `json:"offset"`
}

// chatMember is a map because each status has fields of its own.
type chatMember map[string]any

type memberChange struct {
	Chat chat       `json:"chat"`
	From user       `json:"from"`
	Date int64      `json:"date"`
	Old  chatMember `json:"old_chat_member"`
	New  chatMember `json:"new_chat_member"`
}

type webhookInfo struct {
	URL                  string `json:"url"`
	HasCustomCertificate bool   `json:"has_custom_certificate"`
	PendingUpdateCount   int    `json:"pending_update_count"`
}

type replyParameters struct {
	MessageID                int  `json:"message_id"`
	AllowSendingWithoutReply bool `json:"allow_sending_without_reply"`
}

type inputMedia struct {
	Type      string `json:"type"`
	Media     string `json:"media"`
	Caption   string `json:"caption"`
	ParseMode string `json:"parse_mode"`
}

type inlineButton struct {
	Text         string `json:"text"`
	CallbackData string `json:"callback_data"`
	URL          string `json:"url"`
	Style        string `json:"style"`
	Copy         *struct {
		Text string `json:"text"`
	} `json:"copy_text"`
	Share *struct {
		Query  string `json:"query"`
		Users  bool   `json:"allow_user_chats"`
		Groups bool   `json:"allow_group_chats"`
	} `json:"switch_inline_query_chosen_chat"`
}

type inlineResult struct {
	Type        string `json:"type"`
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Content     struct {
		Text      string `json:"message_text"`
		ParseMode string `json:"parse_mode"`
	} `json:"input_message_content"`
	ReplyMarkup json.RawMessage `json:"reply_markup"`
}
