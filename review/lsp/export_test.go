package lsp

// Codec lets the tests' client read what the server does.
type Codec = codec
