package chat

import (
	"bytes"
	"compress/gzip"
	"io"
	"testing"
)

func TestADocumentTooLargeToUploadIsCompressedWhole(t *testing.T) {
	text := bytes.Repeat([]byte("x"), largestDocument+1)
	file := NewDocument("my-data.json", text)
	if file.Name != "my-data.json.gz" || len(file.Data) > largestDocument {
		t.Fatalf("%s of %d bytes", file.Name, len(file.Data))
	}
	unpacking, err := gzip.NewReader(bytes.NewReader(file.Data))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(unpacking); err != nil || !bytes.Equal(got, text) {
		t.Errorf("it unpacks to %d bytes, %v", len(got), err)
	}
}
