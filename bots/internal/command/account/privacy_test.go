package account

import (
	"bytes"
	"compress/gzip"
	"io"
	"testing"
)

func TestAnExportTooLargeToUploadIsCompressedWhole(t *testing.T) {
	text := bytes.Repeat([]byte("x"), largestPlainExport+1)
	file, err := exportFile(text)
	if err != nil || file.Name != "my-data.json.gz" || len(file.Data) > largestPlainExport {
		t.Fatalf("%s of %d bytes, %v", file.Name, len(file.Data), err)
	}
	unpacking, err := gzip.NewReader(bytes.NewReader(file.Data))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(unpacking); err != nil || !bytes.Equal(got, text) {
		t.Errorf("it unpacks to %d bytes, %v", len(got), err)
	}
}
