package eval

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/misnomer-dev/misnomer/model/lexicon"
	"github.com/misnomer-dev/misnomer/model/tsv"
	"github.com/misnomer-dev/misnomer/review/check"
)

// TrainingLabels adds the labels that only fitting reads.
type TrainingLabels struct {
	*Labels
	words  []wordLabel
	drafts []txtar.File
}

// ReadTrainingLabels is [ReadLabels] with words.tsv, drafts.txtar and drafts.tsv.
func ReadTrainingLabels(folder string) (*TrainingLabels, error) {
	labels, err := ReadLabels(folder)
	if err != nil {
		return nil, err
	}
	words, wordsErr := readWords(filepath.Join(folder, "words.tsv"))
	drafts, draftsErr := os.ReadFile(filepath.Join(folder, "drafts.txtar"))
	return &TrainingLabels{labels, words, txtar.Parse(drafts).Files}, cmp.Or(wordsErr, draftsErr, labels.readRemarks(filepath.Join(folder, "drafts.tsv")))
}

// wordLabel is a reader's answer about a word of the train projects.
type wordLabel struct {
	lexicon.RatedWord
	Projects int    // that have it
	Name     string // one that holds it
}

// ratings packs the answers about the words that at least so many projects have.
func (l *TrainingLabels) ratings(fewestProjects int) *lexicon.Ratings {
	var rated []lexicon.RatedWord
	for _, word := range l.words {
		if word.Projects >= fewestProjects {
			rated = append(rated, word.RatedWord)
		}
	}
	return lexicon.NewRatings(rated)
}

func readWords(path string) (words []wordLabel, err error) {
	rows, err := tsv.Read(path, "topic", "word", "score", "projects")
	for _, row := range rows {
		score, scoreErr := row.Int("score")
		projects, projectsErr := row.Int("projects")
		topic := lexicon.Topic(row.Text("topic"))
		if err := cmp.Or(scoreErr, projectsErr); err != nil {
			return nil, err
		} else if !slices.Contains(lexicon.Topics, topic) || score < 0 || score > lexicon.TopScore {
			return nil, row.Errorf("want one of the topics %v, and a score from 0 to %d", lexicon.Topics, lexicon.TopScore)
		}
		rating := lexicon.Rating{Known: true, Score: uint8(score), Repair: row.Text("repair")}
		words = append(words, wordLabel{lexicon.RatedWord{Topic: topic, Key: row.Text("word"), Rating: rating}, projects, row.Text("name")})
	}
	return words, err
}

// draftsProject stands for the project in the remarks on drafts.
const draftsProject = "drafts"

// What a whole-file reader's remark, or silence, says of a finding on the same
// name: the shares of such findings that a second reader judged useful.
const (
	usefulIfRemarked   = 0.85
	usefulIfSilent     = 0.05
	usefulIfPassedOver = 0.25 // readers tire of listing slips of case and number
	draftWeight        = 2    // they are few, and the only small files
	indirectWeight     = 0.4
)

// target is what the labels say of one finding.
type target struct {
	useful, weight float64
	judged         bool // by a reader of this very finding
}

func (l *TrainingLabels) weigh(place findingPlace) (t target, known bool) {
	if label, judged := l.Findings[place]; judged {
		return target{check.Yes(label.Useful), 1, true}, true
	}
	remark, remarked := l.Remarks[place.namePlace]
	if place.project == draftsProject {
		// Their author listed every bad name.
		return target{check.Yes(remarked), draftWeight, false}, !remarked || remark.agreesWith(place.rule)
	}
	if remarked {
		// A remark for another reason does not make this claim true.
		return target{usefulIfRemarked, indirectWeight, false}, remark.agreesWith(place.rule)
	}
	if strings.HasPrefix(place.rule, check.Case.Name) || strings.HasPrefix(place.rule, check.Plural.Name) {
		return target{usefulIfPassedOver, indirectWeight, false}, l.Read[place.filePlace]
	}
	return target{usefulIfSilent, indirectWeight, false}, l.Read[place.filePlace]
}

// checksByReason lists the checks that make the same point as a reader's reason.
var checksByReason = map[string]string{
	"typo": "typo grammar", "grammar": "grammar plural", "case": "case", "opposite": "opposite", "wrong-word": "mismatch opposite unrelated contract",
	"hidden-effect": "effect contract", "result": "contract plural", "plural": "plural grammar", "boolean": "contract vague", "unit": "unit",
	"vague": "vague abbreviation leftover", "abbreviation": "abbreviation", "leftover": "leftover vague", "inconsistent": "convention mismatch",
}

func (r Remark) agreesWith(rule string) bool {
	name, _, _ := strings.Cut(rule, "/")
	return slices.Contains(strings.Fields(checksByReason[r.Reason]), name)
}
