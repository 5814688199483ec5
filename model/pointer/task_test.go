package pointer

import (
	"fmt"
	"hash/crc32"
	"strings"
	"testing"

	"github.com/misnomer-dev/misnomer/model/archive"
	"github.com/misnomer-dev/misnomer/model/feature"
)

func TestOtherFeaturesAreAnError(t *testing.T) {
	for want, change := range map[string]func(*feature.Schema){
		`is "a new role" there and absent in`: func(s *feature.Schema) { s.Roles = append(s.Roles, "a new role") },
		`trait 0 is "likeness" there`:         func(s *feature.Schema) { s.Traits = s.Traits[1:] },
		`link 0 is absent there`:              func(s *feature.Schema) { s.Links = nil },
	} {
		schema, w := Values.schema(), archive.NewWriter(testKind)
		change(&schema)
		w.JSON(Values.prefix()+"features", schema)
		data, err := w.Encode()
		if err != nil {
			t.Fatal(err)
		}
		file := open(t, data)
		if Values.checkSchema(file); file.Err() == nil || !strings.Contains(file.Err().Error(), want) {
			t.Errorf("got %v, want %s", file.Err(), want)
		}
	}
}

// Files of the first release store no names, so nothing else would notice.
func TestDeclarationsKeepTheReleasedFeatures(t *testing.T) {
	schema := Declarations.schema()
	schema.Roles, schema.Traits = schema.Roles[:feature.ReleasedRoles], schema.Traits[:15]
	if got := crc32.ChecksumIEEE(fmt.Append(nil, schema)); got != 0xebe3a07b {
		t.Errorf("the features changed (%#x), and released model files would be read wrongly", got)
	}
}
