package config

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/common/model"
)

const (
	million = 1_000_000
	century = 100 * 365 * 24 * time.Hour
	// longestEcho is shorter than any token, so no token is ever quoted back.
	longestEcho = 24
)

// layer is a source of settings. A later one overrides an earlier one.
type layer uint8

const (
	fromDefault layer = iota
	fromFile
	fromEnvironment
	fromFlag
)

// value is the text given for a key.
type value struct {
	key   Key
	text  string
	layer layer
	// where names the line, variable or flag.
	where string
	// base is the folder that a relative path starts from, if not the working one.
	base string
}

func (v value) is(words ...string) bool { return slices.Contains(words, strings.ToLower(v.text)) }

// invalid refuses the value, and says what form to use.
func (v value) invalid(form string) error {
	if len(v.text) > longestEcho {
		return errors.New("write " + form)
	}
	return fmt.Errorf("%q will not do: write %s", v.text, form)
}

func (v value) boolean(to *bool) error {
	if *to = v.is("true", "yes", "on", "1"); *to || v.is("false", "no", "off", "0") {
		return nil
	}
	return v.invalid("true or false")
}

func (v value) level(to *slog.Level) error {
	if !v.is("debug", "info", "warn", "warning", "error") {
		return v.invalid("debug, info, warn or error")
	}
	return to.UnmarshalText([]byte(strings.TrimSuffix(strings.ToLower(v.text), "ing")))
}

func (v value) format(json *bool) error {
	if *json = v.is("json"); *json || v.is("text") {
		return nil
	}
	return v.invalid("text or json")
}

func (v value) count(to *int, most int) error {
	n, err := strconv.Atoi(v.text)
	if err != nil || n < 1 || n > most {
		return v.invalid(fmt.Sprintf("a whole number from 1 to %d", most))
	}
	*to = n
	return nil
}

// countOr is count, except that 0 or the word gives a special number.
func (v value) countOr(to *int, most int, word string, special int) error {
	if v.is(word, "0") {
		*to = special
	} else if err := v.count(to, most); err != nil {
		return fmt.Errorf("%w, or %s", err, word)
	}
	return nil
}

func (v value) limit(to *int) error { return v.countOr(to, million, "off", -1) }

var sizeForm = regexp.MustCompile(`^(\d{1,7}(?:\.\d{1,2})?) ?(?:([mg])(?:i?b)?)?$`)

func (v value) megabytes(to *int) error {
	const least, most = 16, 64 << 10
	if v.is("auto", "0") {
		*to = 0
		return nil
	}
	if parts := sizeForm.FindStringSubmatch(strings.ToLower(v.text)); parts != nil {
		size, err := strconv.ParseFloat(parts[1], 64)
		if parts[2] == "g" {
			size *= 1024
		}
		if err == nil && size >= least && size <= most {
			*to = int(size)
			return nil
		}
	}
	return v.invalid("a size from 16MB to 64GB, or auto")
}

// spelledUnit matches a unit with the spaces around it, or spelled out as in "30 days".
var spelledUnit = regexp.MustCompile(` ?([ywdhms])(?:ears?|eeks?|ays?|ours?|in(?:ute)?s?|ec(?:ond)?s?)? ?`)

// duration reads a time with its unit. Go's parser knows fractions, and Prometheus's knows days, weeks and years.
func (v value) duration() (time.Duration, bool) {
	text := spelledUnit.ReplaceAllString(strings.ToLower(v.text), "$1")
	if d, err := time.ParseDuration(text); err == nil {
		return d, d >= 0
	}
	d, err := model.ParseDuration(text)
	return time.Duration(d), err == nil
}

// period reads a time of at least so long. 0 or the word gives 0.
func (v value) period(to *time.Duration, least time.Duration, word string) error {
	d, ok := v.duration()
	// 0 is off, but it could as well mean "at once" as "forever".
	if !v.is(word) && (word != "off" || !v.is("0")) && (!ok || d < least || d > century) {
		return v.invalid(fmt.Sprintf("a time from %s to 100y with its unit, such as 12h or 30d (m is minutes), or %s", model.Duration(least), word))
	}
	*to = d
	return nil
}

func (v value) pause(to *time.Duration) error {
	d, ok := v.duration()
	if !v.is("off") && (!ok || d > 10*time.Second) {
		return v.invalid("a time from 0s to 10s with its unit, such as 1s or 500ms")
	}
	*to = d
	return nil
}

func (v value) address(to *string) error {
	if v.is("off", "false") {
		*to = ""
		return nil
	}
	_, port, err := net.SplitHostPort(v.text)
	if _, bad := strconv.ParseUint(port, 10, 16); err != nil || bad != nil || strings.ContainsAny(v.text, "/ ") {
		return v.invalid("a host and port such as 127.0.0.1:9090, :9090 for every interface, or off")
	}
	*to = v.text
	return nil
}

func (v value) origin(to *string) error {
	u, err := url.Parse(strings.TrimRight(v.text, "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.Path+u.RawQuery+u.Fragment != "" {
		return v.invalid("only a scheme and a host, such as http://localhost:8081")
	}
	*to = u.Scheme + "://" + u.Host
	return nil
}

// public reads text that players are shown.
func (v value) public(to *string, most int) error {
	if tokenShape.MatchString(v.text) || len([]rune(v.text)) > most {
		return fmt.Errorf("players see this: write at most %d characters, and no token", most)
	}
	*to = v.text
	return nil
}

func (v value) link(to *string) error {
	u, err := url.Parse(v.text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || !strings.Contains(u.Hostname(), ".") || u.User != nil || strings.Contains(v.text, " ") {
		return v.invalid("a public address such as https://example.org/privacy")
	}
	return v.public(to, 400)
}

func (v value) path(to *string) error {
	path := v.text
	if tokenShape.MatchString(path) {
		return errors.New("this looks like a token, but the name of a file or folder belongs here")
	}
	if first, rest, _ := strings.Cut(filepath.ToSlash(path), "/"); first == "~" {
		home, err := os.UserHomeDir()
		if err != nil {
			return errors.New("this user has no home for ~ to stand for: write the whole path")
		}
		path = filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(v.base, path)
	}
	*to = filepath.Clean(path)
	return nil
}
