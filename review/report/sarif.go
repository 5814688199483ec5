package report

import (
	"net/url"
	"slices"
	"strings"

	"github.com/misnomer-dev/misnomer/review/finding"
)

// The part of SARIF 2.1.0 that code scanning reads.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		ColumnKind  string            `json:"columnKind"`
		Invocations []sarifInvocation `json:"invocations"`
		Results     []sarifResult     `json:"results"`
	}
	sarifDriver struct {
		Name  string      `json:"name"`
		Rules []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID    string       `json:"id"`
		Short sarifMessage `json:"shortDescription"`
		Full  sarifMessage `json:"fullDescription"`
		Help  sarifMessage `json:"help"`
	}
	sarifInvocation struct {
		Successful    bool          `json:"executionSuccessful"`
		Notifications []sarifNotice `json:"toolExecutionNotifications,omitempty"`
	}
	sarifNotice struct {
		Level     finding.Severity `json:"level"`
		Message   sarifMessage     `json:"message"`
		Locations []sarifLocation  `json:"locations"`
	}
	sarifResult struct {
		RuleID    string `json:"ruleId"`
		RuleIndex int    `json:"ruleIndex"`
		sarifNotice
		Fingerprints map[string]string `json:"partialFingerprints"`
		Properties   sarifProperties   `json:"properties,omitzero"`
	}
	// A SARIF rule is a check, which is what users switch and read about.
	sarifProperties struct {
		Rule  string `json:"rule,omitempty"`
		Group string `json:"group,omitempty"`
	}
	sarifMessage struct {
		Text string `json:"text"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region,omitzero"`
		} `json:"physicalLocation"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn,omitempty"`
		EndColumn   int `json:"endColumn,omitempty"`
	}
)

func writeSARIF(out *output, result *finding.Result) error {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	rules := []sarifRule{}
	for i := range result.Findings {
		f := &result.Findings[i]
		rule := slices.IndexFunc(rules, func(rule sarifRule) bool { return rule.ID == f.Check })
		if rule < 0 {
			rule, rules = len(rules), append(rules, newSARIFRule(f.Check, out.rules))
		}
		start, end := characterColumns(f)
		run.Results = append(run.Results, sarifResult{
			RuleID: f.Check, RuleIndex: rule,
			sarifNotice: newSARIFNotice(f.Severity, Describe(f), f.Path, sarifRegion{f.Line, start, end}),
			// Code scanning reads only the second.
			Fingerprints: map[string]string{toolName + "/v1": f.Fingerprint, "primaryLocationLineHash": f.Fingerprint + ":1"},
			Properties:   sarifProperties{f.Rule, f.Group},
		})
	}
	invocation := sarifInvocation{Successful: true}
	for _, file := range result.Skipped {
		notice := newSARIFNotice(finding.Warning, describeSkipped(file), file.Path, sarifRegion{StartLine: file.Line})
		invocation.Notifications = append(invocation.Notifications, notice)
	}
	run.Tool.Driver, run.Invocations = sarifDriver{toolName, rules}, []sarifInvocation{invocation}
	return NewJSONEncoder(out).Encode(sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

func newSARIFRule(check string, known []Rule) sarifRule {
	rule := Rule{Summary: toolName + ": " + check, Doc: "Run `misnomer explain " + check + "` to learn more."}
	if i := slices.IndexFunc(known, func(rule Rule) bool { return rule.Name == check }); i >= 0 {
		rule = known[i]
	}
	// Code scanning cuts a full description at 1,024 characters.
	opening, _, _ := strings.Cut(strings.TrimSpace(rule.Doc), "\n\n")
	return sarifRule{check, sarifMessage{rule.Summary}, sarifMessage{opening}, sarifMessage{rule.Doc}}
}

func newSARIFNotice(level finding.Severity, message, path string, region sarifRegion) sarifNotice {
	var location sarifLocation
	// A colon in the first segment would read as a URI scheme.
	location.Physical.Artifact.URI = strings.ReplaceAll((&url.URL{Path: path}).EscapedPath(), ":", "%3A")
	location.Physical.Region = region
	// In a SARIF message, brackets make links and braces make placeholders.
	escaper := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")
	return sarifNotice{level, sarifMessage{escaper.Replace(message)}, []sarifLocation{location}}
}
