package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"mancala/cmd/mancala/internal/config"
)

var settingsGroup = kong.Group{Key: "Settings", Title: "Settings, which config.example.yaml explains:"}

// settingFlags is a flag for each setting. kong reads flags from struct tags,
// so the struct is made from the one list of keys.
type settingFlags struct {
	keys   []config.Key
	holder reflect.Value
}

func newSettingFlags() settingFlags {
	keys := slices.DeleteFunc(slices.Clone(config.Keys), func(k config.Key) bool { return k.Form == "" })
	fields := make([]reflect.StructField, len(keys))
	for i, key := range keys {
		tag := fmt.Sprintf("name:%q placeholder:%q group:%q", key.Flag(), key.Form, settingsGroup.Key)
		if key.Default != "" {
			tag += fmt.Sprintf(` help:"Default: %s."`, key.Default)
		}
		fields[i] = reflect.StructField{Name: key.Variable(), Type: reflect.TypeFor[string](), Tag: reflect.StructTag(tag)}
	}
	return settingFlags{keys, reflect.New(reflect.StructOf(fields)).Elem()}
}

func (f settingFlags) values() map[string]string {
	values := map[string]string{}
	for i, key := range f.keys {
		values[key.Name] = f.holder.Field(i).String()
	}
	return values
}

// printHelp shows only the settings that bear on the command asked about.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	prefixes := []string{"config", "data-dir"}
	if command := ctx.Selected(); command != nil {
		switch command.Name {
		case "serve", "check":
			prefixes = []string{""}
		case "play":
			prefixes = append(prefixes, "cpu-", "log-", "limits-games")
		case "analyze":
			prefixes = append(prefixes, "cpu-memory")
		case "replay", "version":
			prefixes = nil
		}
	}
	for _, flag := range ctx.Model.Flags {
		if flag.Group != nil && flag.Group.Key == settingsGroup.Key {
			flag.Hidden = !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(flag.Name, prefix) })
		}
	}
	return kong.DefaultHelpPrinter(options, ctx)
}
