package telegramtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// schema is the Bot API's methods and types. The file is not JSON Schema, so it
// is read here. A nil schema accepts everything.
type schema struct {
	// Methods is keyed in lower case.
	Methods map[string]definition `json:"methods"`
	Types   map[string]definition `json:"types"`
}

type definition struct {
	Fields   []field  `json:"fields"`
	Subtypes []string `json:"subtypes"`
	Returns  []string `json:"returns"`
}

type field struct {
	Name     string   `json:"name"`
	Types    []string `json:"types"`
	Required bool     `json:"required"`
}

var loadSchema = sync.OnceValues(func() (*schema, error) {
	folder := os.Getenv("MANCALA_TEST_DATA")
	if folder == "" {
		return nil, nil
	}
	data, err := os.ReadFile(filepath.Join(folder, "platforms", "telegram-api.json"))
	if err != nil {
		return nil, fmt.Errorf("MANCALA_TEST_DATA: %w", err)
	}
	var read schema
	if err := json.Unmarshal(data, &read); err != nil {
		return nil, fmt.Errorf("telegram-api.json: %w", err)
	}
	s := &schema{Methods: map[string]definition{}, Types: read.Types}
	for name, method := range read.Methods {
		s.Methods[strings.ToLower(name)] = method
	}
	return s, nil
})

func (s *schema) checkCall(c *call) error {
	if s == nil {
		return nil
	}
	method := s.Methods[c.method]
	object := map[string]any{}
	for name, text := range c.fields {
		// In a form, a string comes as it is and anything else as JSON.
		object[name] = text
		if f, _ := method.field(name); !slices.Contains(f.Types, "String") {
			if value, err := decode([]byte(text)); err == nil {
				object[name] = value
			}
		}
	}
	for name, file := range c.files {
		if !strings.Contains(c.fields["media"], `"attach://`+name+`"`) {
			object[name] = file.Name
		}
	}
	return s.checkFields(object, method)
}

// checkAnswer leaves updates alone: each is checked when it is made, unless it is meant to be wrong.
func (s *schema) checkAnswer(method string, body []byte) error {
	if s == nil || method == "getupdates" {
		return nil
	}
	var answer struct{ Result json.RawMessage }
	if err := json.Unmarshal(body, &answer); err != nil {
		return err
	}
	return s.checkJSON(answer.Result, s.Methods[method].Returns...)
}

func (s *schema) checkJSON(data []byte, types ...string) error {
	if s == nil {
		return nil
	}
	value, err := decode(data)
	if err != nil {
		return err
	}
	return s.checkAny(value, types)
}

func decode(data []byte) (value any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	return value, err
}

func (s *schema) checkAny(value any, types []string) error {
	var mismatches []error
	for _, name := range types {
		err := s.check(value, name)
		if err == nil {
			return nil
		}
		mismatches = append(mismatches, err)
	}
	return errors.Join(mismatches...)
}

func (s *schema) check(value any, name string) error {
	if subtypes := s.Types[name].Subtypes; len(subtypes) > 0 {
		return s.checkAny(value, subtypes)
	}
	fits := false
	switch value := value.(type) {
	case string:
		fits = name == "String"
	case bool:
		fits = name == "Boolean"
	case json.Number:
		_, err := value.Int64()
		fits = name == "Float" || name == "Integer" && err == nil
	case []any:
		var element string
		element, fits = strings.CutPrefix(name, "Array of ")
		for i := 0; fits && i < len(value); i++ {
			if err := s.check(value[i], element); err != nil {
				return err
			}
		}
	case map[string]any:
		if d, ok := s.Types[name]; ok {
			return s.checkFields(value, d)
		}
	}
	if !fits {
		return fmt.Errorf("must be of type %s", name)
	}
	return nil
}

func (s *schema) checkFields(object map[string]any, d definition) error {
	for _, f := range d.Fields {
		if _, ok := object[f.Name]; f.Required && !ok {
			return fmt.Errorf("field %q is required", f.Name)
		}
	}
	for name, value := range object {
		f, ok := d.field(name)
		if !ok {
			return fmt.Errorf("field %q is unknown", name)
		}
		if err := s.checkAny(value, f.Types); err != nil {
			return fmt.Errorf("field %q: %w", name, err)
		}
	}
	return nil
}

func (d definition) field(name string) (field, bool) {
	at := slices.IndexFunc(d.Fields, func(f field) bool { return f.Name == name })
	if at < 0 {
		return field{}, false
	}
	return d.Fields[at], true
}
