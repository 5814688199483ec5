// Package tsv reads tab-separated files whose first row names the columns.
// Nothing is quoted, so no cell holds a tab or a line end.
package tsv

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/misnomer-dev/misnomer/diffparse/syntax"
)

// Row is one line of a table.
type Row struct {
	path          string
	line          int
	header, cells []string
}

// Read returns the rows of a file, each of which has the required columns. It
// passes over blank lines and those that start with #.
func Read(path string, required ...string) ([]Row, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := syntax.Decode(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var rows []Row
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			rows = append(rows, Row{path: path, line: i + 1, cells: strings.Split(line, "\t")})
		}
	}
	if len(rows) == 0 {
		rows = []Row{{path: path, line: 1}}
	}
	header, rows := rows[0], rows[1:]
	for i, name := range header.cells {
		header.cells[i] = strings.Trim(name, ` "`)
	}
	fewest := 0
	for _, name := range required {
		i := slices.Index(header.cells, name)
		if i < 0 {
			return nil, header.Errorf("the header needs the tab-separated columns %s", strings.Join(required, ", "))
		}
		fewest = max(fewest, i+1)
	}
	for i, row := range rows {
		if n := len(row.cells); n < fewest || n > len(header.cells) && strings.Join(row.cells[len(header.cells):], "") != "" {
			return nil, row.Errorf("%d columns where the header has %d", n, len(header.cells))
		}
		rows[i].header = header.cells
	}
	return rows, nil
}

// Text returns the cell in a column, or "" if the row has none.
func (r Row) Text(column string) string {
	if i := slices.Index(r.header, column); i >= 0 && i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

// Int returns the whole number in a column.
func (r Row) Int(column string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(r.Text(column)))
	if err != nil {
		return 0, r.Errorf("%s %q is not a whole number", column, r.Text(column))
	}
	return n, nil
}

// Errorf returns an error that names the row's file and line.
func (r Row) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", r.path, r.line, fmt.Errorf(format, args...))
}
