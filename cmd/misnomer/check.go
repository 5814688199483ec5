package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/diffparse"
	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/review"
	"github.com/misnomer-dev/misnomer/review/baseline"
	"github.com/misnomer-dev/misnomer/review/check"
	"github.com/misnomer-dev/misnomer/review/finding"
	"github.com/misnomer-dev/misnomer/review/report"
)

const writeBaselineFlag = "write-baseline"

func newCheckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Review the names that a change declares",
		Long: `Review the new names, from classes to local variables, of the staged change, a range of
commits, a unified diff or the whole work tree. Paths narrow any of them.

Exit status: 0 passed; 1 a name fell below --fail-under; 2 could not review.`,
		Example: `  misnomer check                          # the staged change
  misnomer check --base origin/main       # this branch since it left main
  git diff | misnomer check --diff -      # unstaged edits
  misnomer check --all src --format json  # everything under src`,
	}
	var target review.Target
	flags := command.Flags()
	flags.StringVar(&target.Base, "base", "", "review the commits since the merge base with `REV`")
	flags.StringVar(&target.Head, "head", "HEAD", "with --base, the last `REV` to review")
	diff := flags.String("diff", "", "review the unified diff in `FILE` (- for stdin), already applied to the work tree")
	flags.BoolVar(&target.All, "all", false, "review every declaration in the work tree")
	preCommit := flags.Bool("pre-commit", false, "take the files among the paths as the pre-commit framework's choice")
	flags.Bool(fixFlag, false, "apply to the work tree each suggested rename that is proven safe")
	command.MarkFlagsMutuallyExclusive("base", "diff", "all")
	format, settings := addFormatFlag(command, report.Names()...), addReviewFlags(command)
	flags.String(writeBaselineFlag, "", "with --all, record the findings in `FILE` instead of reporting them")
	command.MarkFlagsMutuallyExclusive("baseline", writeBaselineFlag)
	command.MarkFlagsMutuallyExclusive(fixFlag, writeBaselineFlag)

	command.RunE = func(_ *cobra.Command, paths []string) error {
		for _, name := range []string{"base", "head", "diff", writeBaselineFlag} {
			// An unset variable in a CI script must not fall back to an empty staged change.
			if flag := flags.Lookup(name); flag.Changed && flag.Value.String() == "" {
				return fmt.Errorf("--%s is empty", name)
			}
		}
		if flags.Changed("head") && target.Base == "" {
			return errors.New("--head needs --base")
		}
		if flags.Changed(writeBaselineFlag) && !target.All {
			return errors.New("--write-baseline needs --all")
		}
		var chosen []string
		if *preCommit {
			chosen = paths
		} else {
			target.Paths = paths
		}
		if *diff == "-" {
			target.Diff = command.InOrStdin()
		} else if *diff != "" {
			file, err := os.Open(*diff)
			if err != nil {
				return err
			}
			defer file.Close()
			target.Diff = file
		}
		return runCheck(command, &target, chosen, settings, *format)
	}
	return command
}

// runCheck reviews a target. The pre-commit framework may have chosen files.
func runCheck(command *cobra.Command, target *review.Target, chosen []string, settings *settingsFlags, formatName string) error {
	format, err := report.Lookup(formatName)
	if err != nil {
		return err
	}
	paceCollector()
	go review.Prepare()
	run := readPreCommitRun(target, chosen)
	work, err := run.open(command.Context(), *target)
	if err != nil {
		return err
	}
	defer work.Close()
	config, err := settings.load(work.Root)
	if err != nil {
		return err
	}
	reviewer := review.New(config)
	if settings.model != "" {
		// A model that was asked for must be sound even if no name needs it today.
		if _, err := reviewer.Models(); err != nil {
			return err
		}
	}
	work.Change.Snapshot = link.ProjectOf(work.Change.Snapshot) // so that one reading serves every search
	bar := report.NewProgress(command.ErrOrStderr())
	options := diffparse.Options{Paths: work.Paths, Keep: work.keep, Progress: bar.Update}
	result, err := reviewer.Review(command.Context(), work.Change, options)
	bar.Clear()
	if err != nil {
		return err
	}
	if command.Flags().Changed(writeBaselineFlag) {
		return writeBaseline(command, result, options)
	}
	failed, err := offerFixes(command, target, work.Work, result, formatName)
	if err != nil {
		return err
	}
	work.RelocateResult(result)
	if err := format.Write(command.OutOrStdout(), result, checkRules()...); err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	if work.nothingStaged {
		command.PrintErrln("misnomer: nothing was reviewed, because nothing is staged and pre-commit passed no files")
	} else {
		report.Summarize(command.ErrOrStderr(), result, target.IsStaged() && work.keep == nil && run.pushed == "")
	}
	if failed {
		return errFailed
	}
	return nil
}

func writeBaseline(command *cobra.Command, result *finding.Result, options diffparse.Options) error {
	path := command.Flag(writeBaselineFlag).Value.String()
	if err := baseline.Write(path, result.Findings, options.AsksFor); err != nil {
		return fmt.Errorf("writing the baseline: %w", err)
	}
	for _, file := range result.Skipped {
		command.PrintErrln(report.SkippedLine(file))
	}
	command.PrintErrf("Findings recorded in %s: %d\n", report.Printable(path), len(result.Findings))
	return nil
}

// checkRules documents the checks, for the formats that carry documentation.
func checkRules() []report.Rule {
	var rules []report.Rule
	for _, each := range check.Checks {
		rules = append(rules, report.Rule{Name: each.Name, Summary: each.Summary, Doc: each.Doc()})
	}
	return rules
}
