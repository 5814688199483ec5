package syntax

import "testing"

func TestCSharpMembersAndProductsAreNoLocals(t *testing.T) {
	f := mustParse(t, "V.cs", "internal ref partial struct V {\n  private char[]? _chars;\n  double F() { return Math.Min(size.Height * Scale, Top); }\n}\n")
	if values := f.Values(); len(values) != 1 || values[0].Kind != Field {
		t.Errorf("got %d values, and want only the field", len(values))
	}
}

func TestACopiedScriptLibraryIsVendored(t *testing.T) {
	for _, test := range []struct {
		path, header string
		want         Exemption
	}{
		{"web/static/js/select.js", "/*!\n * Select 4.0.13\n */", Vendored},
		{"public/plot.js", "/* Plot v0.8.3\nLicensed under the MIT license. */", Vendored},
		{"public/cart.js", "/* Copyright 2020 Shop. Licensed under the Apache License. */", ""},
		{"lib/router.js", "/*!\n * router\n */", ""},
	} {
		if got := mustParse(t, test.path, test.header+"\nfunction f() {}\n").Exempt; got != test.want {
			t.Errorf("%s: got %q, want %q", test.path, got, test.want)
		}
	}
}
