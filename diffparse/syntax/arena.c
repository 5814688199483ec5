// An allocator for tree-sitter that lives for one parse. Building and freeing
// a tree through malloc takes about a tenth of the time of parsing.
#include "arena.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

void ts_set_allocator(void *(*)(size_t), void *(*)(size_t, size_t), void *(*)(void *, size_t), void (*)(void *));

enum {
  CHUNK_SIZE = 1 << 20,
  KEPT_CHUNKS = 16,  // for later parses, which then take no page faults
  GRAIN = 8,         // all that tree-sitter's types need in alignment
  MAX_SMALL = 1024,  // larger blocks come from malloc
  MAX_BYTES = 208 << 20,  // about a million nodes, which is more than 2 MiB of ordinary code has
};

// A block's size stands in the word before it.
typedef uint64_t Header;

typedef struct Link { struct Link *next; } Link;

typedef struct Large {
  struct Large *previous, *next;
  Header size;
} Large;

typedef struct {
  bool open;
  char *cursor, *limit;
  Link *used;  // chunks
  Link *freed[MAX_SMALL / GRAIN + 1];
  Large large;  // the head of a ring
  size_t bytes, exhausted;
} Arena;

static _Thread_local Arena arena;
static _Atomic(Link *) spare[KEPT_CHUNKS];

// tree-sitter cannot go on without memory, and aborts too.
static void *take(size_t size) {
  void *memory = malloc(size);
  if (memory == NULL) abort();
  return memory;
}

static void charge(size_t size) {
  arena.bytes += size;
  if (arena.bytes > MAX_BYTES) arena.exhausted = 1;
}

static Link *take_chunk(void) {
  for (int i = 0; i < KEPT_CHUNKS; i++) {
    Link *chunk = atomic_exchange(&spare[i], NULL);
    if (chunk != NULL) return chunk;
  }
  return take(CHUNK_SIZE);
}

static void give_chunk(Link *chunk) {
  for (int i = 0; i < KEPT_CHUNKS && chunk != NULL; i++) chunk = atomic_exchange(&spare[i], chunk);
  free(chunk);
}

static void add_chunk(void) {
  Link *chunk = take_chunk();
  chunk->next = arena.used;
  arena.used = chunk;
  arena.cursor = (char *)chunk + GRAIN;
  arena.limit = (char *)chunk + CHUNK_SIZE;
  charge(CHUNK_SIZE);
}

static void *allocate_large(size_t size) {
  Large *block = take(sizeof(Large) + size);
  *block = (Large){&arena.large, arena.large.next, size};
  block->next->previous = block;
  arena.large.next = block;
  charge(size);
  return block + 1;
}

static void *allocate(size_t size) {
  if (!arena.open) return malloc(size);
  if (size > MAX_SMALL) return allocate_large(size);
  size = size == 0 ? GRAIN : (size + GRAIN - 1) / GRAIN * GRAIN;
  Link *reused = arena.freed[size / GRAIN];
  if (reused != NULL) {
    arena.freed[size / GRAIN] = reused->next;
    return reused;
  }
  if ((size_t)(arena.limit - arena.cursor) < sizeof(Header) + size) add_chunk();
  Header *header = (Header *)arena.cursor;
  *header = size;
  arena.cursor += sizeof(Header) + size;
  return header + 1;
}

static void release(void *memory) {
  if (!arena.open || memory == NULL) {
    free(memory);
    return;
  }
  size_t size = ((Header *)memory)[-1];
  if (size <= MAX_SMALL) {
    ((Link *)memory)->next = arena.freed[size / GRAIN];
    arena.freed[size / GRAIN] = memory;
    return;
  }
  Large *block = (Large *)memory - 1;
  block->previous->next = block->next;
  block->next->previous = block->previous;
  arena.bytes -= size;
  free(block);
}

static void *allocate_zeroed(size_t count, size_t size) {
  return arena.open ? memset(allocate(count * size), 0, count * size) : calloc(count, size);
}

static void *reallocate(void *memory, size_t size) {
  if (!arena.open) return realloc(memory, size);
  if (memory == NULL) return allocate(size);
  size_t old_size = ((Header *)memory)[-1];
  if (size <= old_size) return memory;
  void *moved = memcpy(allocate(size), memory, old_size);
  release(memory);
  return moved;
}

void misnomer_arena_install(void) { ts_set_allocator(allocate, allocate_zeroed, reallocate, release); }

#ifdef __GLIBC__
// This runs before Go starts its threads.
__attribute__((constructor)) static void tune_malloc(void) {
  mallopt(M_MMAP_THRESHOLD, CHUNK_SIZE);  // so that a freed chunk goes back to the system
  // glibc reserves 64 MiB of address space for each thread that calls malloc, which
  // under `ulimit -v` leaves Go's heap none.
  struct rlimit limit;
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
}
#endif

const size_t *misnomer_arena_open(void) {
  arena = (Arena){.open = true, .large = {&arena.large, &arena.large, 0}};
  add_chunk();
  return &arena.exhausted;
}

void misnomer_arena_close(void) {
  while (arena.large.next != &arena.large) release(arena.large.next + 1);
  while (arena.used != NULL) {
    Link *chunk = arena.used;
    arena.used = chunk->next;
    give_chunk(chunk);
  }
  arena.open = false;
}
