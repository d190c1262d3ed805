// Package plaintext reads text as editors and chat apps save it.
package plaintext

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// ReadFile is Read for a path, which its errors leave for the caller to name.
func ReadFile(path string, limitKB int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", pathless(err)
	}
	defer file.Close()
	return Read(file, limitKB)
}

func pathless(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// Read gives UTF-8 with plain spaces and "\n" line ends. A letter in some older
// encoding, which could be any of several, becomes utf8.RuneError.
func Read(r io.Reader, limitKB int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limitKB)<<10+1))
	if err != nil {
		return "", pathless(err)
	}
	if len(data) > limitKB<<10 {
		return "", fmt.Errorf("it is over the limit of %d KB: is it the right file?", limitKB)
	}
	if wide := wideEncoding(data); wide != nil {
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	text := Clean(strings.TrimRight(mendBytes(data), "\x00\x1a")) // padding, and the end mark of DOS
	if strings.HasPrefix(text, `{\rtf`) {
		return "", errors.New("it is rich text: save it as plain text")
	}
	if at := strings.IndexFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }); at >= 0 {
		return "", fmt.Errorf("line %d holds something that is not text: save it as plain text, in UTF-8", 1+strings.Count(text[:at], "\n"))
	}
	return text, nil
}

// wideEncoding goes by the byte order mark or, without one, by where the zero bytes of Latin text fall.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range bytes.TrimRight(data, "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), zeros[1] > len(data)/16 && zeros[1] > 2*zeros[0]:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case zeros[0] > len(data)/16 && zeros[0] > 2*zeros[1]:
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	}
	return nil
}

// mendBytes reads text that is not UTF-8 as far as Windows' code pages agree:
// ASCII, quotes, dashes and the hard space.
func mendBytes(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var text strings.Builder
	for _, b := range bytes.TrimPrefix(data, []byte("\ufeff")) {
		if b < utf8.RuneSelf || b >= 0x91 && b <= 0x97 || b == 0xa0 {
			text.WriteRune(charmap.Windows1252.DecodeByte(b))
		} else {
			text.WriteRune(utf8.RuneError)
		}
	}
	return text.String()
}

// Clean evens out line ends and spaces, and drops the invisible marks that pasting leaves.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("\r\u0085\u2028\u2029", r):
			return '\n'
		case r == '\n' || r == '\t' || r == '\u200c' || r == '\u200d': // the joiners spell words in some scripts
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n").Replace(text))
}

// Unquote trims spaces, and any pairs of straight or curly quotes, from around a value.
func Unquote(value string) string {
	const quotes = "\"'`“”„‘’«»"
	for {
		value = strings.TrimSpace(value)
		first, head := utf8.DecodeRuneInString(value)
		last, tail := utf8.DecodeLastRuneInString(value)
		if len(value) < head+tail || !strings.ContainsRune(quotes, first) || !strings.ContainsRune(quotes, last) {
			return value
		}
		value = value[head : len(value)-tail]
	}
}
