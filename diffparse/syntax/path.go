package syntax

import (
	"path"
	"strings"
)

// IsTestPath reports whether a source file's path marks all of it as test code.
func IsTestPath(file string) bool {
	folder, name := path.Split(file)
	language, _ := LanguageOf(name)
	if main := language.Description().mainFolder; main != "" && strings.Contains("/"+folder, main) {
		folder, _, _ = strings.Cut("/"+folder, main)
	} else if language.Description().isTestName(strings.TrimSuffix(name, path.Ext(name))) {
		return true
	}
	for element := range strings.SplitSeq(folder, "/") {
		if isTestFolder(element) || element != "" && listsWord(language.Description().testFolders, element) {
			return true
		}
	}
	return false
}

func isTestFolder(name string) bool {
	switch strings.ToLower(name) {
	case "test", "tests", "__tests__", "__test__", "__mocks__", "__fixtures__", "testdata", "test-data", "test_data",
		"testfixtures", "_fixtures", "testsuite", "testutil", "testutils", "test-utils", "test_utils", "testhelper", "testhelpers",
		"mocks", "e2e", "cypress", "benches", "benchmarks", "jmh", "perftest":
		return true
	}
	return hasAnySuffix(name, "Test", "Tests", ".Specs", "-test", "-tests", "_test", "_tests", ".test", ".tests") ||
		strings.Contains(name, ".Tests.") || strings.Contains(name, ".Test.")
}

// PathExemption returns the reason, if a file's path alone gives one, that no
// person wrote the file for this project. [Parse] finds the other reasons.
func PathExemption(file string) Exemption {
	folder, name := path.Split(file)
	language, _ := LanguageOf(name)
	for element := range strings.SplitSeq(folder, "/") {
		switch strings.ToLower(element) {
		case "vendor", "_vendor", "vendored", "_vendored", "third_party", "third-party", "thirdparty", "3rdparty", "3rd_party", "3rd-party",
			"node_modules", "bower_components", "jspm_packages", "site-packages", ".venv", ".tox", ".yarn", "godeps":
			return Vendored
		case "generated", "__generated__", "_generated", "generated-sources", "generated-src", "gen-java", "gen-py", "gen-go", ".next", ".nuxt":
			return Generated
		}
		if element != "" && strings.EqualFold(element, language.Description().outputFolder) {
			return Generated
		}
	}
	stem := strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
	switch {
	case hasAnySuffix(stem, ".min", ".bundle", ".umd") || strings.HasSuffix(name, "-min.js"):
		return Minified
	case hasAnySuffix(stem, ".pb", ".pb.gw", "_pb", "_pb2", "_pb2_grpc", ".generated", "_generated", ".gen", ".g", ".g.i", ".designer"),
		strings.HasPrefix(stem, "zz_generated"), stem == ".pnp":
		return Generated
	}
	return ""
}

func hasAnySuffix(text string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(text, suffix) {
			return true
		}
	}
	return false
}
