package store

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"os"
	"sort"
	"sync"
	"time"

	"github.com/pkg/errors"
)

type Cache struct {
	mu       sync.Mutex
	enabled  bool
	closed   bool
	items    []Item
	errors   []error
	toRemove []Item
	parent   *Cache
	hits     int
	state    State
}

func (c *Cache) EnableCache() { c.enabled = false } // want "try DisableCache"

func (c *Cache) Open() { // want "try Close"
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
}

func (c *Cache) IsEmpty() bool { return len(c.items) > 0 } // want "try IsNotEmpty"

func (c *Cache) HasErrors() bool { return len(c.errors) == 0 } // want "try HasNoErrors"

func (c *Cache) HasParent() bool { return c.parent == nil } // want "opposite"

func (c *Cache) IsEnabled() bool { return !c.enabled } // want "try IsDisabled"

func (c *Cache) IsRunning() bool { return c.state != StateRunning } // want "opposite"

func (c *Cache) IncrementHits() { c.hits-- } // want "try DecrementHits"

func (c *Cache) First() Item { return c.items[len(c.items)-1] } // want "try Last"

func (c *Cache) RemoveItem(item Item) { c.items = append(c.items, item) } // want "try AddItem"

func (r *Registry) AddUser(id string) { delete(r.users, id) } // want "opposite"

func Max(a, b int) int { // want "try Min"
	if a < b {
		return a
	}
	return b
}

func Smallest(values []int) int { // missed "opposite"
	best := values[0]
	for _, v := range values {
		if v > best {
			best = v
		}
	}
	return best
}

func SortAscending(xs []int) { // missed "try SortDescending"
	sort.Slice(xs, func(i, j int) bool { return xs[i] > xs[j] })
}

func EncodeToken(token string) ([]byte, error) { return base64.StdEncoding.DecodeString(token) } // missed "try DecodeToken"

func (t Time) Before(other Time) bool { return t.nanos > other.nanos } // want "try After"

// Negation makes the opposite word right.
func (c *Cache) IsOpen() bool   { return !c.closed }
func (c *Cache) CanClose() bool { return !c.closed }
func (c *Cache) Disable()       { c.enabled = false }

// The word is in the body as data.
func (c *Cache) Remove(item Item) { c.toRemove = append(c.toRemove, item) }

func (c *Conn) closeStatements() {
	for _, statement := range c.openStatements {
		statement.Close()
	}
}

// Go removes by appending.
func (c *Cache) RemoveAt(i int) { c.items = append(c.items[:i], c.items[i+1:]...) }

// A limit is not a choice.
func maxWorkers(wanted int) int { return min(wanted, 8) }

// The type exists to turn things round.
func (r reversed) First() Item { return r.items[len(r.items)-1] }

func (c *Cart) RemoveLine(id string, line Line) { c.lines[id] = line } // want "try AddLine"

func readConfig(path string, c Config) error { // want "try writeConfig"
	data, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

func (s *Store) CreateUser(ctx context.Context, id int) error { // want "try DeleteUser"
	_, err := s.db.ExecContext(ctx, "DELETE FROM users WHERE id = ?", id)
	return err
}

func (t Token) IsExpired() bool { return time.Now().Before(t.expiresAt) } // missed "opposite"

func clampMin(x, low int) int { return max(x, low) }

// It only makes room first.
func createSymlink(root *os.Root, path, target string) error {
	root.Remove(path)
	return errors.Wrap(root.Symlink(target, path), "linking")
}

func setBridgeName(device string) string { return "br-" + device } // want "sets nothing.*try getBridgeName"

func (s *Store) SaveUser(id string) error { return s.db.Delete(id) } // want "try DeleteUser"
