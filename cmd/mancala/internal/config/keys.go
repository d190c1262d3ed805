package config

import (
	"cmp"
	"log/slog"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/agnivade/levenshtein"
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

// Key is one setting. Its name in the file gives its variable and its flag, and
// config.example.yaml says what it means.
type Key struct {
	Name string
	// Form stands for the value in help. A token has none, and no flag, since other users can see a command line.
	Form    string
	Default string
	set     func(*Settings, value) error
}

// Variable is the key's name in the environment.
func (k Key) Variable() string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(k.Name, ".", "_"))
}

// Flag is the key's name on the command line, without the dashes before it.
func (k Key) Flag() string { return strings.NewReplacer(".", "-", "_", "-").Replace(k.Name) }

// Keys lists every setting, in the order to show them.
var Keys = []Key{
	{"data_dir", "DIR", "", func(s *Settings, v value) error { return v.path(&s.DataDir) }},
	{"discord.token", "", "", func(s *Settings, v value) error { return s.Discord.Token.setText(v) }},
	{"discord.token_file", "FILE", "", func(s *Settings, v value) error { return s.Discord.Token.setFile(v) }},
	{"discord.api_url", "URL", "", func(s *Settings, v value) error { return v.origin(&s.Discord.APIURL) }},
	{"telegram.token", "", "", func(s *Settings, v value) error { return s.Telegram.Token.setText(v) }},
	{"telegram.token_file", "FILE", "", func(s *Settings, v value) error { return s.Telegram.Token.setFile(v) }},
	{"telegram.api_url", "URL", "", func(s *Settings, v value) error { return v.origin(&s.Telegram.APIURL) }},
	{"telegram.pacing", "BOOL", "true", func(s *Settings, v value) error { return v.boolean(&s.TelegramPacing) }},
	{"log.level", "LEVEL", "info", func(s *Settings, v value) error { return v.level(&s.LogLevel) }},
	{"log.format", "FORMAT", "text", func(s *Settings, v value) error { return v.format(&s.LogJSON) }},
	{"http.listen", "ADDRESS", "off", func(s *Settings, v value) error { return v.address(&s.Listen) }},
	{"backup.every", "TIME", "1d", func(s *Settings, v value) error { return v.period(&s.BackupEvery, time.Second, "off") }},
	{"backup.keep", "N", "7", func(s *Settings, v value) error { return v.count(&s.BackupKeep, 10_000) }},
	{"backup.dir", "DIR", "", func(s *Settings, v value) error { return v.path(&s.BackupDir) }},
	{"cpu.memory", "SIZE", "auto", func(s *Settings, v value) error { return v.megabytes(&s.MemoryMB) }},
	{"cpu.workers", "N", "auto", func(s *Settings, v value) error { return v.countOr(&s.Workers, 256, "auto", 0) }},
	{"cpu.queue", "N", "auto", func(s *Settings, v value) error { return v.countOr(&s.Queue, million, "auto", 0) }},
	{"cpu.pause", "TIME", "1s", func(s *Settings, v value) error { return v.pause(&s.CPUPause) }},
	{"limits.games_per_person", "N", "20", func(s *Settings, v value) error { return v.limit(&s.GamesPerPerson) }},
	{"limits.requests_per_minute", "N", "240", func(s *Settings, v value) error { return v.limit(&s.RequestsPerMinute) }},
	// With an hour as the least, "6m" meant as months deletes nothing.
	{"keep_finished", "TIME", "365d", func(s *Settings, v value) error { return v.period(&s.KeepFinished, time.Hour, "forever") }},
	{"contact", "TEXT", "", func(s *Settings, v value) error { return v.public(&s.Contact, 100) }},
	{"privacy_url", "URL", "", func(s *Settings, v value) error { return v.link(&s.PrivacyURL) }},
}

// nearest is the key most like a name. One that has the name's last word, in
// whatever section, comes before one that is merely spelled alike.
func nearest(name string) Key {
	words := wordsOf(name)
	distance := func(k Key) int {
		own := wordsOf(k.Name)
		edits := levenshtein.ComputeDistance(strings.Join(words, ""), strings.Join(own, ""))
		if edits <= 2 {
			return edits
		}
		missing := 0
		for i, word := range words {
			if !slices.Contains(own, word) {
				missing += 1 + i
			}
		}
		return 100*missing + edits
	}
	return slices.MinFunc(Keys, func(a, b Key) int { return cmp.Compare(distance(a), distance(b)) })
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
}
