package weights

import _ "embed"

// Judge is the file that `misnomer train judge` writes.
//
//go:embed judge.model
var Judge []byte
