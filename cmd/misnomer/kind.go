package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// kindFlag reads --kind: all, or a list of kinds. Given again, it adds to the list.
type kindFlag struct {
	kinds []syntax.Kind
	given bool
}

func addKindFlag(command *cobra.Command, defaults []syntax.Kind) *[]syntax.Kind {
	flag := &kindFlag{kinds: defaults}
	command.Flags().Var(flag, "kind", "`KINDS` of name: all, or some of "+joinKinds(syntax.Kinds(), ", "))
	return &flag.kinds
}

func (f *kindFlag) Set(list string) error {
	if !f.given {
		f.kinds, f.given = nil, true
	}
	for text := range strings.SplitSeq(list, ",") {
		text = strings.TrimSpace(text)
		if kind, known := syntax.ParseKind(text); known {
			f.kinds = append(f.kinds, kind)
		} else if text == "all" {
			f.kinds = syntax.Kinds()
		} else {
			return fmt.Errorf("unknown kind %q: use all, or some of %s", text, joinKinds(syntax.Kinds(), ", "))
		}
	}
	slices.Sort(f.kinds)
	f.kinds = slices.Compact(f.kinds)
	return nil
}

func (f *kindFlag) String() string { return joinKinds(f.kinds, ",") }

func (*kindFlag) Type() string { return "kinds" }

func joinKinds(kinds []syntax.Kind, separator string) string {
	texts := make([]string, len(kinds))
	for i, kind := range kinds {
		texts[i] = kind.String()
	}
	return strings.Join(texts, separator)
}
