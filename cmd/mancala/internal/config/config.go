// Package config gathers settings from flags, the environment and a file, in
// that order of rank. Its errors say where the mistake is, and never hold a token.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	variablePrefix = "MANCALA_"
	fileVariable   = variablePrefix + "CONFIG"
	// testPrefix starts the variables that the project's tests read.
	testPrefix  = variablePrefix + "TEST_"
	defaultFile = "config.yaml"
	fileLimitKB = 64
)

// Sources is where settings come from.
type Sources struct {
	// File must exist if given. Otherwise it is MANCALA_CONFIG, or config.yaml if that is there.
	File string
	// Environment is as os.Environ gives it.
	Environment []string
	// Flags holds values by Key.Name.
	Flags map[string]string
}

// Load reports every wrong value at once. An empty value counts as not given.
func Load(sources Sources) (Settings, error) {
	var s Settings
	variables := map[string]string{}
	for _, pair := range sources.Environment {
		name, text, _ := strings.Cut(pair, "=")
		if runtime.GOOS == "windows" {
			name = strings.ToUpper(name)
		}
		variables[name] = text
		if warning := warnIfUnknown(name); warning != "" {
			s.Warnings = append(s.Warnings, warning)
		}
	}
	values, fileErr := s.readFile(cmp.Or(sources.File, unquote(variables[fileVariable])))
	for _, key := range Keys {
		values = append(values,
			value{key: key, text: key.Default, layer: fromDefault},
			value{key: key, text: variables[key.Variable()], layer: fromEnvironment, where: key.Variable()},
			value{key: key, text: sources.Flags[key.Name], layer: fromFlag, where: "--" + key.Flag()})
	}
	slices.SortStableFunc(values, func(a, b value) int { return cmp.Compare(a.layer, b.layer) })
	errs := []error{fileErr}
	for _, v := range values {
		if err := s.apply(v); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", v.where, err))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return Settings{}, err
	}
	s.DataDir = cmp.Or(s.DataDir, userDataDir(runtime.GOOS, variables))
	s.BackupDir = cmp.Or(s.BackupDir, filepath.Join(s.DataDir, "backups"))
	return s, nil
}

// placeholder matches a variable that nothing has filled in.
var placeholder = regexp.MustCompile(`^\$\{?[A-Za-z_]|\$\{\w+\}|^%\w+%`)

func (s *Settings) apply(v value) error {
	v.text = unquote(v.text)
	switch {
	case v.text == "":
		return nil
	case strings.ContainsRune(v.text, utf8.RuneError):
		return errors.New("it has a letter in an unknown encoding: save it as UTF-8")
	case strings.ContainsFunc(v.text, unicode.IsControl):
		return errors.New("it has a tab or a line break inside: keep it on one line, and put a path with backslashes in single quotes")
	case placeholder.MatchString(v.text):
		return fmt.Errorf("variables are not filled in here: write the value itself, or set %s to it", v.key.Variable())
	}
	return v.key.set(s, v)
}

func (s *Settings) readFile(named string) ([]value, error) {
	if strings.Contains(named, "\n") {
		return nil, errors.New("the config file's name has a line break: give its path, not its contents")
	}
	path := cmp.Or(named, defaultFile)
	text, err := readText(path, fileLimitKB)
	if named == "" && errors.Is(err, fs.ErrNotExist) {
		for _, misnamed := range []string{"config.yml", defaultFile + ".txt"} {
			if _, err := os.Stat(misnamed); err == nil {
				s.Warnings = append(s.Warnings, misnamed+" is not read: rename it to "+defaultFile+", or name it with --config")
			}
		}
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("the config file cannot be read: %w", err)
	}
	s.File = path
	return parseFile(path, text)
}

// serviceLink matches what Kubernetes and Docker set for a service named mancala.
var serviceLink = regexp.MustCompile(`_(PORT|SERVICE)(_|$)`)

// warnIfUnknown warns of a name that starts as ours do and is not one of them.
func warnIfUnknown(name string) string {
	upper := strings.ToUpper(name)
	known := slices.ContainsFunc(Keys, func(k Key) bool { return k.Variable() == name })
	if known || name == fileVariable || !strings.HasPrefix(upper, variablePrefix) || strings.HasPrefix(name, testPrefix) || serviceLink.MatchString(name) {
		return ""
	}
	return fmt.Sprintf("%s is not a setting and is ignored: did you mean %s?", name, nearest(strings.TrimPrefix(upper, variablePrefix)).Variable())
}

// userDataDir is empty if the user has no home.
func userDataDir(system string, variables map[string]string) string {
	under := func(variable string, path ...string) string {
		if variables[variable] == "" {
			return ""
		}
		return filepath.Join(variables[variable], filepath.Join(path...), "mancala")
	}
	switch {
	case system == "windows":
		return under("LOCALAPPDATA")
	case system == "darwin":
		return under("HOME", "Library", "Application Support")
	case filepath.IsAbs(variables["XDG_DATA_HOME"]):
		return under("XDG_DATA_HOME")
	}
	return under("HOME", ".local", "share")
}
