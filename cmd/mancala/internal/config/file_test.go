package config

import (
	"strings"
	"testing"
)

func withTokens(text string) string {
	return strings.NewReplacer("<D>", discordToken, "<T>", telegramToken).Replace(text)
}

var filesThatMeanTheSame = map[string]string{
	"clean":         "discord:\n  token: <D>\ntelegram:\n  token: <T>\n  pacing: false\n",
	"from Notepad":  "\ufeffdiscord:\r\n  token: <D>\r\ntelegram:\r\n  token: <T>\r\n  pacing: false",
	"tabs":          "discord:\n\ttoken:\t<D>\t\ntelegram:\n\ttoken: <T>\n  pacing: false\t# for now\n",
	"quoted":        "discord:\n  token: \"Bot <D> \"\ntelegram:\n  token: ' <T>'\n  pacing: \"false\"\n",
	"smart quotes":  "discord:\n  “token”: “<D>”\ntelegram:\n  token: ‘<T>’\n  pacing: “false”\n",
	"ANSI comment":  "# caf\xe9\ndiscord:\n  token: <D>\ntelegram:\n  token: <T>\n  pacing: no\n",
	"from the web":  "discord:\n\u00a0\u00a0token:\u00a0<D>\u200b\ntelegram:\n  token: <T>\n  pacing: off\n",
	"no spaces":     "discord:\n  token:<D>\ntelegram:\n  token:<T>\n  pacing:false\n",
	"capitals":      "Discord:\n  TOKEN: <D>\nTelegram:\n  Token : <T>\n  Pacing: FALSE\n",
	"dotted":        "discord.token: <D>\ntelegram.token: <T>\ntelegram.pacing: false\n",
	"indented":      "    discord:\n        token: <D>\n    telegram:\n        token: <T>\n        pacing: false\n",
	"documents":     "%YAML 1.2\n---\ndiscord:\n  token: <D>\n---\ntelegram:\n  token: <T>\n  pacing: false\n...\n",
	"next line":     "discord:\n  token: >\n    <D>\ntelegram:\n  token:\n    <T>\n  pacing: false\nlog:\n",
	"section twice": "telegram:\n  token: <T>\ndiscord:\n  token: <D>\ntelegram:\n  pacing: false\n",
	"fenced":        "```yaml\ndiscord:\n  token: <D>\ntelegram:\n  token: <T>\n  pacing: false\n```\n",
	"JSON":          "{\n\t\"discord\": {\"token\": \"<D>\"},\n\t\"telegram\": {\"token\": \"<T>\", \"pacing\": false}\n}\n",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, text := range filesThatMeanTheSame {
		t.Run(name, func(t *testing.T) {
			s := load(t, Sources{File: write(t, withTokens(text))})
			if d, tg := readToken(t, s.Discord), readToken(t, s.Telegram); d != discordToken || tg != telegramToken || s.TelegramPacing {
				t.Errorf("got %q, %q, %v", d, tg, s.TelegramPacing)
			}
		})
	}
	for _, empty := range []string{"", "\n", "# nothing yet\n", "---\n"} {
		load(t, Sources{File: write(t, empty)})
	}
}

var wrongFiles = map[string]string{
	"discord:\n  tokn: <D>\n":                         `line 2: "discord.tokn" is not a setting: did you mean discord.token?`,
	"discord:\n  bot_token: <D>\n":                    "did you mean discord.token?",
	"discrod:\n  token: <D>\n":                        `line 2: "discrod.token" is not a setting: did you mean discord.token?`,
	"backups:\n  keep: 3\n":                           "did you mean backup.keep?",
	"telegram_token: <T>\n":                           "did you mean telegram.token?",
	"dataDir: games\n":                                "did you mean data_dir?",
	"telegram:\ntoken: <T>\n":                         `line 2: "token" is not a setting: did you mean telegram.token? Write it as "token:", indented under "telegram:"`,
	"log:\n  level: info\n  data_dir: games\n":        "did you mean data_dir? Write it at the margin",
	"telegram: <T>\n":                                 `line 1: "telegram" is not a setting: did you mean telegram.token? Write it as "token:", indented`,
	"<T>\n":                                           "line 1: write each setting as",
	"<D>: x\n":                                        "line 1: write each setting as",
	"MANCALA_TELEGRAM_TOKEN=<T>\n":                    "line 1: write each setting as",
	"log:\n  level: info\n<D>\ncpu:\n":                "line 3: non-map value",
	"[discord]\ntoken = \"<D>\"\n":                    `write "key: value"`,
	"discord:\n  token: \"<D>\nlog:\n  level: info\n": "line 2: could not find end character",
	"discord:\n  token: \"<D>”\n":                     "line 2: could not find end character",
	"discord:\n  token: <D>\n    api_url: x\n":        "line up the keys",
	"discord:\n    token: <D>\n  api_url: x\n":        "line 3: value is not allowed",
	"discord:\n  token: <D>\n    <D>\n":               "line 2: discord.token runs on into the next line",
	"discord:\n  token: <D>\n  token: <D>\n":          "line 3: discord.token is also set on line 2",
	"discord:\n  token: <D>\n  token_file: x\n":       "line 3 (discord.token_file): the token is also given by",
	"discord:\n  token: [<D>]\n":                      "line 2: discord.token takes one plain value",
	"discord:\n  - token: <D>\n":                      `line 1: "discord" is not a setting: did you mean discord.token?`,
	"discord:\n  token: @<D>\n":                       "line 2: '@' is a reserved character",
	"{\"discord\": {\"token\": \"<D>\"\n":             "line 1: could not find flow mapping end",
	"data_dir: \"C:\\games\"\n":                       "backslashes in single quotes",
	"data_dir: \"C:\\temp\\new\"\n":                   "line 1 (data_dir): it has a tab or a line break",
	"data_dir: caf\xe9\n":                             "line 1 (data_dir): it has a letter in an unknown encoding",
	"l\x00o\x00g\x00:\x00":                            "is not plain text: save it as UTF-8",
	"data-dir: games\n":                               "did you mean data_dir?",
	"data_dir: a#caf\xe9\n":                           "line 1 (data_dir): it has a letter in an unknown encoding",
	"%YAML <T>\n---\n":                                "line 1: unknown YAML version",
	"log:\n  level: " + strings.Repeat("[", 30_000) + strings.Repeat("]", 30_000): "line 2: the file is over the limit of 1000 keys",
	strings.Repeat("{a: ", 15_000):                                           "line 1: the file is over the limit of 1000 keys",
	strings.Repeat("- ", 30_000):                                             "over the limit of 1000 keys",
	strings.Repeat("k", 30_000) + ": [" + strings.Repeat("1,", 15_000) + "]": "over the limit of 1000 keys",
	"\r\n\r\nlog:\r\n  format: xml\r\n":                                      `line 4 (log.format): "xml" will not do: write text or json`,
	"# " + strings.Repeat("x", fileLimitKB<<10):                              "over the limit of 64 KB",
}

func TestAWrongFileGivesTheLineAndTheCause(t *testing.T) {
	for text, want := range wrongFiles {
		_, err := Load(Sources{File: write(t, withTokens(text))})
		wantError(t, err, want)
	}
}

func TestEveryErrorIsReportedAtOnce(t *testing.T) {
	_, err := Load(Sources{File: write(t, "log:\n  lvl: info\n  format: xml\n"), Flags: map[string]string{"cpu.workers": "many"}})
	for _, want := range []string{"line 2", "line 3", "--cpu-workers"} {
		wantError(t, err, want)
	}
}

func FuzzFile(f *testing.F) {
	for _, text := range filesThatMeanTheSame {
		f.Add(text)
	}
	for text := range wrongFiles {
		f.Add(text[:min(len(text), 200)])
	}
	f.Add("a: &x {b: *x}\n<<: *x\n? [c]\n: !!binary d\ncpu: {memory: 1.5g}\nbackup.every: 1w2d\n")
	f.Fuzz(func(t *testing.T, text string) {
		values, err := parseFile("config.yaml", withTokens(text))
		errs := []error{err}
		for _, v := range values {
			errs = append(errs, new(Settings).apply(v))
		}
		for _, err := range errs {
			if err != nil && strings.Contains(err.Error(), secret) {
				t.Errorf("a token is in %q", err)
			}
		}
		if err != nil && !strings.HasPrefix(err.Error(), "config.yaml, line ") {
			t.Errorf("no line is given: %v", err)
		}
	})
}
