// Package weights embeds the trained models in the program.
package weights

import _ "embed"

// Naming is the naming model's file. It is read-only.
//
//go:embed naming.model
var Naming []byte

// Values is the file of the network that names fields, parameters and variables.
// It stands apart so that one can be retrained without storing the other again.
//
//go:embed naming-values.model
var Values []byte
