package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/misnomer-dev/misnomer/review/baseline"
)

// FileNames are looked for in each folder of a project, in this order.
var FileNames = [...]string{".misnomer.yml", ".misnomer.yaml"}

// The bounds on a file, whose path could lead to an endless device.
const (
	maxConfigSize   = 1 << 20
	maxBaselineSize = 64 << 20
)

// Source says where a project's settings come from.
type Source struct {
	Read func(path string, limit int) ([]byte, error) // every file is read through it
	Root string
	Path string // of the one config file to use, or "" for those in the project's folders
	// Override has the last word on the settings of the root and of each folder
	// that has its own. It may be nil.
	Override func(Config) (Config, error)
}

// ReadFile is a [Source]'s Read for files on disk. A pipe will do.
func ReadFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(content) > limit {
		return nil, fmt.Errorf("%s is larger than %d MiB", path, limit>>20)
	}
	return content, err
}

// Load reads the settings of the root. Those of a subfolder are read when
// [Config.For] first needs them.
func (s Source) Load() (Config, error) {
	c, l := Default(), &loader{Source: s, folders: map[string]*Config{}, noticed: map[string]bool{}}
	var err error
	if s.Path != "" {
		err = l.readFile(&c, s.Path, nil)
	} else {
		c.loader = l
		_, err = l.readFolder(&c, s.Root)
	}
	if err == nil {
		c, err = l.finish(c)
	}
	if err != nil || c.Baseline == "" {
		return c, err
	}
	content, err := s.Read(c.Baseline, maxBaselineSize)
	if err != nil {
		return c, fmt.Errorf("reading the baseline: %w", err)
	}
	c.Recorded, err = baseline.Parse(c.Baseline, content)
	return c, err
}

// For returns the settings of a file, given from the root with slashes: the root's,
// overridden by those of each folder on the way. A folder cannot take back a file
// that is excluded above it, so its config is then not even read.
func (c *Config) For(file string) (*Config, error) {
	for end := range len(file) {
		if file[end] != '/' || c.loader == nil || end < len(c.folder) {
			continue
		}
		if c.Excludes(file) {
			break
		}
		own, err := c.loader.subfolder(c, file[:end+1])
		if err != nil {
			return nil, err
		} else if own != nil {
			c = own
		}
	}
	return c, nil
}

// loader reads each folder's settings once. Goroutines may share it.
type loader struct {
	Source
	mutex   sync.Mutex
	folders map[string]*Config // nil where a folder has no file
	noticed map[string]bool
}

func (l *loader) subfolder(above *Config, folder string) (*Config, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if own, known := l.folders[folder]; known {
		return own, nil
	}
	c := *above
	c.Checks, c.Levels, c.Kinds = maps.Clone(c.Checks), maps.Clone(c.Levels), maps.Clone(c.Kinds)
	c.Names, c.Words, c.Banned = slices.Clone(c.Names), maps.Clone(c.Words), maps.Clone(c.Banned)
	c.folder, c.Exclude, c.Notices, c.Model, c.Baseline = folder, nil, nil, "", ""
	found, err := l.readFolder(&c, filepath.Join(l.Root, folder))
	if err == nil && found {
		if c.Model != "" && c.Model != above.Model || c.Baseline != "" && c.Baseline != above.Baseline {
			c.Notices = append(c.Notices, c.File+": model and baseline count only at the root, or with --config")
		}
		c.Model, c.Baseline = above.Model, above.Baseline
		c, err = l.finish(c)
	}
	if err != nil {
		return nil, err
	}
	if l.folders[folder] = nil; found {
		l.folders[folder] = &c
	}
	return l.folders[folder], nil
}

// finish drops the notices of a file that another folder has extended already.
func (l *loader) finish(c Config) (Config, error) {
	c.Notices = slices.DeleteFunc(c.Notices, func(notice string) bool {
		given := l.noticed[notice]
		l.noticed[notice] = true
		return given
	})
	if l.Override == nil {
		return c, nil
	}
	return l.Override(c)
}

func (l *loader) readFolder(c *Config, folder string) (found bool, err error) {
	for _, name := range FileNames {
		path := filepath.Join(folder, name)
		// The folder may be a commit's, and a file in the work tree.
		switch content, err := l.Read(path, maxConfigSize); {
		case err == nil:
			return true, l.apply(c, path, content, nil)
		case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR):
			return false, fmt.Errorf("reading the config: %w", err)
		}
	}
	return false, nil
}

// readFile reads a file over c. The chain holds the files that extend it.
func (l *loader) readFile(c *Config, path string, chain []string) error {
	path = filepath.Clean(path)
	if slices.Contains(chain, path) {
		return fmt.Errorf("the config extends itself: %s", strings.Join(append(chain, path), " extends "))
	}
	content, err := l.Read(path, maxConfigSize)
	switch {
	case err == nil:
		return l.apply(c, path, content, chain)
	case len(chain) > 0:
		return fmt.Errorf("%s: reading the file that it extends: %w", chain[len(chain)-1], err)
	}
	return fmt.Errorf("reading the config: %w", err)
}

// apply reads a file twice, since what it extends comes first wherever that key stands.
func (l *loader) apply(c *Config, path string, content []byte, chain []string) error {
	alone, err := Parse(path, content)
	if err == nil && alone.extends != "" {
		err = l.readFile(c, alone.extends, append(chain, path))
	}
	if err != nil {
		return err
	}
	return c.overlay(path, content)
}
