package weights

import _ "embed"

// Dictionary is the file that `misnomer train dictionary` writes.
//
//go:embed dictionary.model
var Dictionary []byte
