package rename

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/misnomer-dev/misnomer/diffparse/link"
	"github.com/misnomer-dev/misnomer/diffparse/syntax"
	"github.com/misnomer-dev/misnomer/model/subtoken"
	"github.com/misnomer-dev/misnomer/review/stale"
)

// mentions returns the places where comments and documents refer to the target.
func (p *planner) mentions() []mention {
	if p.target.IsLocal() {
		return localMentions(p.target)
	}
	found, err := stale.Mentions(p.ctx, p.project, p.target)
	p.err = cmp.Or(p.err, err)
	holders, err := p.project.Search(p.ctx, p.Speaks, link.Word(p.target.Name))
	p.err = cmp.Or(p.err, err)
	p.namesakes = p.namesakes || slices.ContainsFunc(holders, func(file string) bool { return !p.target.IsVisibleIn(file) })
	var mentions []mention
	for _, m := range found {
		// Where the name lives on elsewhere, only prose beside our uses is surely ours.
		if len(p.edits[m.Path]) > 0 || !p.namesakes && syntax.PathExemption(m.Path) != syntax.Vendored {
			mentions = append(mentions, mention{m.Path, m.Start})
		}
	}
	return mentions
}

var parameterTag = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?:[@:]param(?: +\\{.*\\}| +\\w+)? +\\[?|:type +|name=\"|`)$")
})

// localMentions finds a local in the comments of its scope and of its function,
// where it is tagged or quoted, or could not be an English word.
func localMentions(d *syntax.Declaration) []mention {
	f, scope := d.File, d.Scope().Span()
	var mentions []mention
	for offset := range placesOf(d, f) {
		token, ok := link.TokenAt(f, offset)
		isDoc := d.Kind == syntax.Parameter && d.Form != syntax.LambdaForm && d.Parent != nil && d.Parent.Doc.Contains(token)
		if !ok || f.Tokens[token].Class != syntax.Comment || !isDoc && (!scope.Contains(token) || f.Lookup(d.Name, f.CodeAfter(token+1), syntax.AllKinds) != d && f.Lookup(d.Name, token, syntax.AllKinds) != d) {
			continue
		}
		before, after := lineBefore(f.Source, offset), f.Source[offset+len(d.Name):]
		isListed := isDoc && strings.TrimSpace(before) == "" && (strings.HasPrefix(strings.TrimLeft(after, " "), ":") || strings.HasPrefix(after, " ("))
		isRun := f.IsCodeInComment(token, offset) && isDoctest(f.Source, offset)
		if !isRun && !strings.HasSuffix(before, ".") && (isListed || parameterTag().MatchString(before) || len(subtoken.Split(d.Name)) > 1) {
			mentions = append(mentions, mention{f.Path, offset})
		}
	}
	return mentions
}

func lineBefore(text string, offset int) string {
	return text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
}

// isDoctest reports whether an offset lies in a line that is typed at a prompt.
func isDoctest(text string, offset int) bool {
	line := strings.TrimSpace(lineBefore(text, offset))
	return strings.Contains(line, ">>>") || strings.HasPrefix(line, "...")
}

// checkExamples refuses code in prose that the mentions leave behind.
func (p *planner) checkExamples(mentions []mention) {
	for _, example := range p.examples {
		if !slices.Contains(mentions, example) {
			p.doubtText(example.path, example.offset, "a tool runs or checks this text, which may use it")
		}
	}
}

// renameExampleFunctions follows the target into the names of the functions that show it in use.
func (p *planner) renameExampleFunctions() {
	d, prefix := p.target, p.target.Example()
	if prefix == "" {
		return
	}
	for _, file := range p.In(d.File.Module().Path) {
		if !p.Speaks(file) || !strings.Contains(p.Text(file), prefix) {
			continue
		}
		f, err := p.project.Parse(p.ctx, file)
		if err != nil {
			continue // what cannot be read has no examples to run
		}
		for _, example := range f.Declarations {
			if f.Test && (example.Name == prefix || strings.HasPrefix(example.Name, prefix+"_")) {
				p.edit(file, int(f.Tokens[example.NameToken].Start)+len(prefix)-len(d.Name), p.new)
				p.uses[f] = append([]int{example.NameToken}, p.uses[f]...)
			}
		}
	}
}
