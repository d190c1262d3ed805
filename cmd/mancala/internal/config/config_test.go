package config

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

const day = 24 * time.Hour

var (
	secret        = strings.Repeat("Zq7", 12)
	telegramToken = "123456789:" + secret
	discordToken  = strings.Repeat("M", 24) + ".GhIjKl." + secret
	root          = filepath.Join("..", "..", "..", "..")
)

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, sources Sources) Settings {
	t.Helper()
	s, err := Load(sources)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func readToken(t *testing.T, p Platform) string {
	t.Helper()
	text, err := p.Token.Read()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(strings.ToLower(err.Error()), "zq7") {
		t.Errorf("got %v\nwant %q, and no token", err, want)
	}
}

func TestTheExampleShowsEveryKeyAtItsDefault(t *testing.T) {
	path := filepath.Join(root, "config.example.yaml")
	example, plain := load(t, Sources{File: path}), load(t, Sources{})
	if example.File = ""; !reflect.DeepEqual(example, plain) {
		t.Errorf("the example gives\n%+v\nand no file gives\n%+v", example, plain)
	}
	if !plain.TelegramPacing || plain.KeepFinished != 365*day || plain.Listen != "" {
		t.Errorf("the defaults are %+v", plain)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	values, err := parseFile(path, strings.ReplaceAll(string(text), "\r", ""))
	if err != nil || len(values) != len(Keys) {
		t.Errorf("the example has %d keys of %d: %v", len(values), len(Keys), err)
	}
}

func TestFlagsOverrideTheEnvironmentWhichOverridesTheFile(t *testing.T) {
	file := write(t, "data_dir: games\ncpu: {workers: 1, queue: 1}\nbackup:\n  keep: 1\ndiscord:\n  token: filed\ntelegram:\n  token_file: absent\n")
	s := load(t, Sources{
		Environment: []string{"MANCALA_CONFIG=" + file, "MANCALA_CPU_WORKERS=2", "MANCALA_CPU_QUEUE=2", "MANCALA_BACKUP_KEEP=", "MANCALA_TELEGRAM_TOKEN=" + telegramToken},
		Flags:       map[string]string{"cpu.queue": "3", "discord.token_file": write(t, discordToken)},
	})
	if got := [3]int{s.BackupKeep, s.Workers, s.Queue}; got != [3]int{1, 2, 3} {
		t.Errorf("got %v", got)
	}
	if readToken(t, s.Telegram) != telegramToken || readToken(t, s.Discord) != discordToken {
		t.Error("a token and a token file do not override each other")
	}
	if want := filepath.Join(filepath.Dir(file), "games", "backups"); s.BackupDir != want {
		t.Errorf("backups go to %s, want %s", s.BackupDir, want)
	}
	if printed := fmt.Sprintf("%v %+v", s, s); strings.Contains(printed, secret) {
		t.Errorf("printing the settings shows a token: %s", printed)
	}
}

func TestValues(t *testing.T) {
	for _, c := range []struct {
		key   string
		texts []string
		want  func(*Settings)
	}{
		{"contact", []string{"host@example.org", " 'host@example.org' "}, func(s *Settings) { s.Contact = "host@example.org" }},
		{"privacy_url", []string{"https://example.org/privacy?v=2"}, func(s *Settings) { s.PrivacyURL = "https://example.org/privacy?v=2" }},
		{"keep_finished", []string{"30d", "30 Days", "720h", "4w2d", "29d 24h", "'30d '"}, func(s *Settings) { s.KeepFinished = 30 * day }},
		{"keep_finished", []string{"Forever"}, func(s *Settings) { s.KeepFinished = 0 }},
		{"backup.every", []string{"1h30m", "1.5h", "90 min"}, func(s *Settings) { s.BackupEvery = 90 * time.Minute }},
		{"cpu.memory", []string{"512", "512MB", "512 MiB", "0.5g"}, func(s *Settings) { s.MemoryMB = 512 }},
		{"cpu.pause", []string{"500ms", "0.5s"}, func(s *Settings) { s.CPUPause = time.Second / 2 }},
		{"cpu.pause", []string{"10s"}, func(s *Settings) { s.CPUPause = 10 * time.Second }},
		{"cpu.pause", []string{"0s", "0", "off"}, func(s *Settings) { s.CPUPause = 0 }},
		{"limits.games_per_person", []string{"0", "off"}, func(s *Settings) { s.GamesPerPerson = -1 }},
		{"telegram.pacing", []string{"false", "No", "OFF", "0"}, func(s *Settings) { s.TelegramPacing = false }},
		{"log.level", []string{"warn", "WARNING"}, func(s *Settings) { s.LogLevel = slog.LevelWarn }},
		{"log.format", []string{"JSON"}, func(s *Settings) { s.LogJSON = true }},
		{"http.listen", []string{"[::1]:9090"}, func(s *Settings) { s.Listen = "[::1]:9090" }},
		{"discord.api_url", []string{"http://localhost:1", "HTTP://localhost:1/"}, func(s *Settings) { s.Discord.APIURL = "http://localhost:1" }},
	} {
		want := load(t, Sources{})
		c.want(&want)
		for _, text := range c.texts {
			if got := load(t, Sources{Flags: map[string]string{c.key: text}}); !reflect.DeepEqual(got, want) {
				t.Errorf("%s=%s gives %+v", c.key, text, got)
			}
		}
	}
}

func TestWrongValues(t *testing.T) {
	for pair, want := range map[string]string{
		"KEEP_FINISHED=30":                `MANCALA_KEEP_FINISHED: "30" will not do: write a time from 1h to 100y with its unit`,
		"KEEP_FINISHED=6m":                "m is minutes",
		"KEEP_FINISHED=0":                 "or forever",
		"KEEP_FINISHED=never":             "or forever",
		"KEEP_FINISHED=999999999y":        "to 100y",
		"KEEP_FINISHED=1.000d":            "will not do",
		"KEEP_FINISHED=6 months":          "will not do",
		"KEEP_FINISHED=1.5d":              "such as 12h or 30d",
		"CPU_PAUSE=-1s":                   "from 0s",
		"LIMITS_GAMES_PER_PERSON=-1":      "or off",
		"BACKUP_EVERY=-1h":                "from 1s",
		"BACKUP_KEEP=0":                   "from 1 to 10000",
		"CPU_QUEUE=1,000":                 "a whole number from 1 to 1000000, or auto",
		"CPU_MEMORY=1":                    "from 16MB",
		"CPU_PAUSE=11s":                   "from 0s to 10s",
		"CPU_PAUSE=2":                     "with its unit",
		"CONFIG=log:\n  level: " + secret: "give its path, not its contents",
		"HTTP_LISTEN=9090":                "127.0.0.1:9090",
		"HTTP_LISTEN=:99999":              "127.0.0.1:9090",
		"LOG_LEVEL=loud":                  "debug, info, warn or error",
		"TELEGRAM_API_URL=localhost:8081": "only a scheme and a host",
		"TELEGRAM_API_URL=http://localhost/bot" + telegramToken: "only a scheme and a host",
		"TELEGRAM_PACING=" + telegramToken:                      "true or false",
		"DISCORD_TOKEN_FILE=" + discordToken:                    "looks like a token",
		"DISCORD_TOKEN=${DISCORD_TOKEN}":                        "variables are not filled in",
		"CONFIG=absent.yaml":                                    "the config file cannot be read: open absent.yaml",
	} {
		_, err := Load(Sources{Environment: []string{"MANCALA_" + pair}})
		wantError(t, err, want)
	}
	_, err := Load(Sources{Environment: []string{"MANCALA_DISCORD_TOKEN=" + discordToken, "MANCALA_DISCORD_TOKEN_FILE=token"}})
	wantError(t, err, "MANCALA_DISCORD_TOKEN_FILE: the token is also given by MANCALA_DISCORD_TOKEN")
}

func TestStrayVariables(t *testing.T) {
	for name, meant := range map[string]string{
		"MANCALA_TELEGRAM_BOT_TOKEN": "MANCALA_TELEGRAM_TOKEN",
		"MANCALA_DISCROD_TOKEN":      "MANCALA_DISCORD_TOKEN",
		"MANCALA_DATADIR":            "MANCALA_DATA_DIR",
		"MANCALA_DATA":               "MANCALA_DATA_DIR",
		"MANCALA_MEMORY":             "MANCALA_CPU_MEMORY",
		"MANCALA_TEST_DATA":          "",
		"MANCALA_SERVICE_HOST":       "",
		"MANCALA_PORT_9090_TCP":      "",
		"MANCALA_CONFIG":             "",
		"PATH":                       "",
	} {
		got := strings.Join(load(t, Sources{Environment: []string{name + "="}}).Warnings, "")
		if meant == "" && got != "" || meant != "" && !strings.HasSuffix(got, "did you mean "+meant+"?") {
			t.Errorf("%s gives %q, want a pointer to %q", name, got, meant)
		}
	}
}

func TestTokenFiles(t *testing.T) {
	read := func(text string) (string, error) {
		return load(t, Sources{Flags: map[string]string{"telegram.token_file": write(t, text)}}).Telegram.Token.Read()
	}
	for _, form := range []string{"%s", "\ufeff%s\r\n", "\n# the bot\n  %s \n\n", `"%s "`, "“%s”", "Bot %s", "bot%s", `"Bot %s"`, `Bot "%s"`} {
		if got, err := read(fmt.Sprintf(form, telegramToken)); got != telegramToken || err != nil {
			t.Errorf("%q reads as %q, %v", form, got, err)
		}
	}
	for text, want := range map[string]string{
		"\n":                                "should hold the token alone",
		"token: " + telegramToken:           "should hold the token alone",
		"TOKEN=" + telegramToken:            "should hold the token alone",
		telegramToken + "\n" + discordToken: "should hold the token alone",
		strings.Repeat(secret, 200):         "over the limit of 4 KB",
	} {
		_, err := read(text)
		wantError(t, err, want)
	}
}

func TestUserDataDir(t *testing.T) {
	abs := t.TempDir()
	for _, c := range []struct {
		system    string
		variables map[string]string
		want      string
	}{
		{"linux", map[string]string{"HOME": "home", "XDG_DATA_HOME": "relative"}, "home/.local/share/mancala"},
		{"linux", map[string]string{"HOME": "home", "XDG_DATA_HOME": abs}, abs + "/mancala"},
		{"darwin", map[string]string{"HOME": "home"}, "home/Library/Application Support/mancala"},
		{"windows", map[string]string{"LOCALAPPDATA": "local"}, "local/mancala"},
		{"linux", nil, ""},
	} {
		if got := userDataDir(c.system, c.variables); got != filepath.FromSlash(c.want) {
			t.Errorf("%s %v: got %s", c.system, c.variables, got)
		}
	}
}
