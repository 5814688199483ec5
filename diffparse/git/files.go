package git

import (
	"context"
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

// SearchWorkTree returns the text files, tracked or not ignored, that hold one
// of the words.
func (r *Repository) SearchWorkTree(ctx context.Context, words []string) ([]string, error) {
	return r.grep(ctx, words, "--untracked")
}

// SearchIndex returns the staged text files that hold one of the words.
func (r *Repository) SearchIndex(ctx context.Context, words []string) ([]string, error) {
	return r.grep(ctx, words, "--cached")
}

// SearchCommit returns the text files of a commit that hold one of the words.
func (r *Repository) SearchCommit(ctx context.Context, id string, words []string) ([]string, error) {
	paths, err := r.grep(ctx, words, id)
	for i := range paths {
		paths[i] = strings.TrimPrefix(paths[i], id+":")
	}
	return paths, err
}

// mediaExtensions are those of files that git would unpack whole, only to find them binary.
const mediaExtensions = "png jpg jpeg gif webp ico pdf mp3 mp4 wav ogg ttf otf woff woff2 zip gz jar dll xlsx"

func (r *Repository) grep(ctx context.Context, words []string, place string) ([]string, error) {
	if len(words) == 0 {
		return nil, nil
	}
	args := []string{"grep", "-z", "-l", "-I", "-w", "-F", "--no-color", "--no-recurse-submodules", "-f", "-", place, "--"}
	for extension := range strings.FieldsSeq(mediaExtensions) {
		args = append(args, ":(exclude)*."+extension)
	}
	out, err := r.run(ctx, strings.NewReader(strings.Join(words, "\n")+"\n"), args)
	if IsNoAnswer(err) {
		return nil, nil
	}
	paths := fields(out)
	slices.Sort(paths)
	return slices.Compact(paths), err
}
