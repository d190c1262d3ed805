package config

import (
	"log/slog"
	"slices"
	"strings"
	"time"
)

// Settings is everything that an operator can choose.
type Settings struct {
	// File is the config file that was read, if any.
	File string
	// DataDir is empty only if none was set and the user has no home.
	DataDir           string
	Discord, Telegram Platform
	TelegramPacing    bool
	LogLevel          slog.Level
	LogJSON           bool
	// Listen is the address for /healthz and /metrics, or empty for none.
	Listen string
	// BackupEvery is 0 for no scheduled backups.
	BackupEvery time.Duration
	BackupKeep  int
	BackupDir   string
	// MemoryMB, Workers and Queue are 0 to leave them to the CPU.
	MemoryMB, Workers, Queue int
	// CPUPause is 0 for none.
	CPUPause time.Duration
	// GamesPerPerson and RequestsPerMinute are negative for no limit.
	GamesPerPerson, RequestsPerMinute int
	// KeepFinished is 0 for ever.
	KeepFinished time.Duration
	// Contact and PrivacyURL are shown to players under Privacy.
	Contact, PrivacyURL string
	// Warnings are about things that look like settings and were not used.
	Warnings []string
}

// Platform is how to reach one chat service.
type Platform struct {
	Token  Token
	APIURL string
}

// Key is one setting. Its name in the file gives its variable and its flag.
type Key struct {
	Name string
	// Form stands for the value in help.
	Form    string
	Default string
	Help    string
	// Secret means that it has no flag, since other users can see a command line.
	Secret bool
	set    func(*Settings, value) error
}

// The forms that are paths.
const (
	fileForm = "FILE"
	dirForm  = "DIR"
)

// Variable is the key's name in the environment.
func (k Key) Variable() string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(k.Name, ".", "_"))
}

// Flag is the key's name on the command line, without the dashes before it.
func (k Key) Flag() string { return strings.NewReplacer(".", "-", "_", "-").Replace(k.Name) }

// Keys lists every setting, in the order to show them.
func Keys() []Key { return slices.Clone(keys) }

var keys = slices.Concat(
	[]Key{{
		Name: "data_dir", Form: dirForm, Help: "Folder for games, endgame tables and backups; by default the user's data folder.",
		set: func(s *Settings, v value) error { return v.path(&s.DataDir) },
	}},
	platformKeys("discord", "Discord", func(s *Settings) *Platform { return &s.Discord }),
	platformKeys("telegram", "Telegram", func(s *Settings) *Platform { return &s.Telegram }),
	[]Key{{
		Name: "telegram.pacing", Form: "BOOL", Default: "true", Help: "Stay under Telegram's flood limits; with false, slow down only when told to.",
		set: func(s *Settings, v value) error { return v.boolean(&s.TelegramPacing) },
	}, {
		Name: "log.level", Form: "LEVEL", Default: "info", Help: "The least that is logged: debug, info, warn or error.",
		set: func(s *Settings, v value) error { return v.level(&s.LogLevel) },
	}, {
		Name: "log.format", Form: "FORMAT", Default: "text", Help: "The form of a log line: text or json.",
		set: func(s *Settings, v value) error { return v.format(&s.LogJSON) },
	}, {
		Name: "http.listen", Form: "ADDRESS", Default: "off", Help: "Where to serve /healthz and /metrics, such as 127.0.0.1:9090.",
		set: func(s *Settings, v value) error { return v.address(&s.Listen) },
	}, {
		Name: "backup.every", Form: "TIME", Default: "1d", Help: "Time between scheduled backups, or off.",
		set: func(s *Settings, v value) error { return v.period(&s.BackupEvery, time.Second, "off", "never") },
	}, {
		Name: "backup.keep", Form: "N", Default: "7", Help: "How many scheduled backups to keep.",
		set: func(s *Settings, v value) error { return v.count(&s.BackupKeep, 10_000) },
	}, {
		Name: "backup.dir", Form: dirForm, Help: "Folder for scheduled backups; by default backups in the data folder.",
		set: func(s *Settings, v value) error { return v.path(&s.BackupDir) },
	}, {
		Name: "cpu.memory", Form: "SIZE", Default: "auto", Help: "Memory for all searching, such as 64MB.",
		set: func(s *Settings, v value) error { return v.megabytes(&s.MemoryMB) },
	}, {
		Name: "cpu.workers", Form: "N", Default: "auto", Help: "How many deep searches run at once.",
		set: func(s *Settings, v value) error { return v.countOr(&s.Workers, 256, 0, "auto") },
	}, {
		Name: "cpu.queue", Form: "N", Default: "auto", Help: "How many searches may wait for a worker.",
		set: func(s *Settings, v value) error { return v.countOr(&s.Queue, million, 0, "auto") },
	}, {
		Name: "cpu.pause", Form: "TIME", Default: "1s", Help: "How long a person's move stays on the board before the CPU's shows, up to 10s.",
		set: func(s *Settings, v value) error { return v.pause(&s.CPUPause) },
	}, {
		Name: "limits.games_per_person", Form: "N", Default: "20", Help: "Unfinished games that one person may have, or off.",
		set: func(s *Settings, v value) error { return v.limit(&s.GamesPerPerson) },
	}, {
		Name: "limits.requests_per_minute", Form: "N", Default: "240", Help: "Commands and presses that one person may send in a minute, or off.",
		set: func(s *Settings, v value) error { return v.limit(&s.RequestsPerMinute) },
	}, {
		Name: "contact", Form: "TEXT", Help: "How players can reach you, such as an email address. Shown under Privacy.",
		set: func(s *Settings, v value) error { return v.public(&s.Contact, 100) },
	}, {
		Name: "privacy_url", Form: "URL", Help: "Where your privacy policy is published. Shown under Privacy.",
		set: func(s *Settings, v value) error { return v.link(&s.PrivacyURL) },
	}, {
		Name: "keep_finished", Form: "TIME", Default: "365d", Help: "How long the bot keeps a finished game, or forever.",
		// With an hour as the least, "6m" meant as months deletes nothing.
		set: func(s *Settings, v value) error { return v.period(&s.KeepFinished, time.Hour, "forever", "for ever") },
	}},
)

func platformKeys(section, title string, of func(*Settings) *Platform) []Key {
	return []Key{{
		Name: section + ".token", Secret: true, Help: "The " + title + " bot's token.",
		set: func(s *Settings, v value) error { return of(s).Token.setText(v) },
	}, {
		Name: section + ".token_file", Form: fileForm, Help: "A file that holds the " + title + " bot's token.",
		set: func(s *Settings, v value) error { return of(s).Token.setFile(v) },
	}, {
		Name: section + ".api_url", Form: "URL", Help: "Scheme and host to use in place of " + title + "'s own.",
		set: func(s *Settings, v value) error { return v.origin(&of(s).APIURL) },
	}}
}

func findKey(match func(Key) bool) (Key, bool) {
	if i := slices.IndexFunc(keys, match); i >= 0 {
		return keys[i], true
	}
	return Key{}, false
}
