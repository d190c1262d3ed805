package config

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// pasted replaces the line ends and spaces that editors and web pages bring in.
var pasted = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "  ", "\u00a0", " ")

// readText reads a file in UTF-8, or in UTF-16 with a byte order mark. Its errors name the file.
func readText(path string, limitKB int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limitKB)<<10+1))
	if err != nil {
		return "", err
	}
	if len(data) > limitKB<<10 {
		return "", fmt.Errorf("%s is over the limit of %d KB: is it the right file?", path, limitKB)
	}
	text, _, err := transform.String(encoding.BOMOverride(encoding.UTF8.NewDecoder()), string(data))
	if err != nil || strings.ContainsAny(text, "\x00\x1a") {
		return "", fmt.Errorf("%s is not plain text: save it as UTF-8", path)
	}
	return pasted.Replace(text), nil
}

// unquote trims spaces, invisible marks, and pairs of straight or curly quotes from around a value.
func unquote(value string) string {
	const quotes = "\"'`“”„‘’«»"
	value = strings.TrimFunc(value, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	first, head := utf8.DecodeRuneInString(value)
	last, tail := utf8.DecodeLastRuneInString(value)
	if len(value) >= head+tail && strings.ContainsRune(quotes, first) && strings.ContainsRune(quotes, last) {
		return unquote(value[head : len(value)-tail])
	}
	return value
}
