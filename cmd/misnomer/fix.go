package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/rename"
	"github.com/misnomer-dev/misnomer/review/report"
)

const fixFlag = "fix"

// offerFixes applies the safe renames if --fix asks for that, and otherwise marks
// them for the text format. It reports whether the review has failed.
func offerFixes(command *cobra.Command, target *review.Target, work *review.Work, result *finding.Result, format string) (failed bool, err error) {
	flag := command.Flags().Lookup(fixFlag) // the hook has none
	fix := flag != nil && flag.Value.String() == "true"
	failed = review.Failed(result)
	tree := rename.NewTree(work.WorkTree)
	switch isBare := work.Repository != nil && work.Repository.Bare; {
	case fix && isBare:
		return false, errors.New("--fix needs a work tree")
	case fix && len(result.Findings) > 0:
		err = applyFixes(command, tree, result, target)
		// The index and commits still have the old names.
		return review.Failed(result) || failed && !target.All && target.Diff == nil, err
	case format == "text" && !isBare:
		tree.Borrow(link.ProjectOf(work.Change.Snapshot))
		tree.MarkFixable(command.Context(), result.Findings)
	}
	return failed, nil
}

// applyFixes leaves in result the findings that it could not fix.
func applyFixes(command *cobra.Command, tree *rename.Tree, result *finding.Result, target *review.Target) error {
	unlock, err := tree.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	outcomes, err := tree.Fix(command.Context(), result.Findings)
	var changed []string
	result.Findings = result.Findings[:0]
	for _, outcome := range outcomes {
		f := outcome.Finding
		if !outcome.IsFixed() {
			result.Findings = append(result.Findings, f)
			command.PrintErrf("not fixed %s:%d %s (%s)\n", report.Printable(f.Path), f.Line, report.Printable(f.Name), report.Printable(outcome.Reason))
		} else if plan := outcome.Rename; plan != nil {
			command.PrintErrf("fixed %s:%d %s, now %s\n", report.Printable(f.Path), f.Line, plan.Old, plan.New)
			for _, change := range plan.Changes {
				changed = append(changed, change.Path, change.NewPath)
			}
		}
	}
	command.PrintErrf("Fixed %d of %d findings.\n", len(outcomes)-len(result.Findings), len(outcomes))
	if slices.Sort(changed); len(changed) > 0 && target.IsStaged() {
		command.PrintErrln("The index still has the old names. Stage these files again:")
		for _, file := range slices.Compact(changed) {
			command.PrintErrln("  changed", report.Printable(file))
		}
	}
	return err
}
