package discordtest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// schemaName is the name of a request body in Discord's OpenAPI file.
type schemaName string

const (
	createCallbackSchema schemaName = "CreateMessageInteractionCallbackRequest"
	updateCallbackSchema schemaName = "UpdateMessageInteractionCallbackRequest"
	followUpSchema       schemaName = "IncomingWebhookRequestPartial"
	webhookEditSchema    schemaName = "IncomingWebhookUpdateRequestPartial"
	channelPostSchema    schemaName = "MessageCreateRequest"
	channelEditSchema    schemaName = "MessageEditRequestPartial"
	commandSchema        schemaName = "ApplicationCommandUpdateRequest"
)

// schemas is empty when the file is not at hand.
type schemas map[schemaName]*jsonschema.Schema

var loadSchemas = sync.OnceValues(func() (schemas, error) {
	folder := os.Getenv("MANCALA_TEST_DATA")
	if folder == "" {
		return schemas{}, nil
	}
	data, err := os.ReadFile(filepath.Join(folder, "platforms", "discord-openapi.json"))
	if err != nil {
		return nil, fmt.Errorf("MANCALA_TEST_DATA: %w", err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	const location = "file:///discord-openapi.json"
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	if err := compiler.AddResource(location, document); err != nil {
		return nil, err
	}
	all := schemas{}
	for _, name := range []schemaName{
		createCallbackSchema, updateCallbackSchema, followUpSchema, webhookEditSchema, channelPostSchema, channelEditSchema, commandSchema,
	} {
		if all[name], err = compiler.Compile(location + "#/components/schemas/" + string(name)); err != nil {
			return nil, err
		}
	}
	return all, nil
})

func (all schemas) check(name schemaName, body []byte) *refusal {
	if all[name] == nil {
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err == nil {
		err = all[name].Validate(value)
	}
	if err != nil {
		return invalid("against the schema: %.2000v", err)
	}
	return nil
}
