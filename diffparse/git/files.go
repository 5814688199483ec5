package git

import (
	"context"
	"path"
	"slices"
	"strings"
)

// Files lists the paths in a folder of the work tree that are tracked or not
// ignored. The root folder is ".".
func (r *Repository) Files(ctx context.Context, folder string, recursive bool) ([]string, error) {
	pathspec := ":(literal)" + folder
	if !recursive {
		pathspec = ":(glob)" + strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`).Replace(folder) + "/*"
	}
	out, err := r.Run(ctx, "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", pathspec)
	paths := fields(out)
	slices.Sort(paths)
	return slices.Compact(paths), err // a conflict lists its path once per side
}

// Versions lists the regular files of a commit or a tree, at any depth.
func (r *Repository) Versions(ctx context.Context, revision string) ([]Version, error) {
	out, err := r.Run(ctx, "ls-tree", "-r", "-z", "--full-tree", revision)
	var files []Version
	for _, record := range fields(out) { // "mode type id", a tab, and the path
		header, file, _ := strings.Cut(record, "\t")
		// git refuses to check out a path with "..", which would lead outside its folder.
		if isRegular(header) && path.Clean("/"+file) == "/"+file {
			files = append(files, Version{Path: file, ID: header[strings.LastIndexByte(header, ' ')+1:]})
		}
	}
	return files, err
}
