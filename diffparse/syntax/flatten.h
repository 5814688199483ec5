#include <stdint.h>

// FlatNode mirrors flatNode in flatten.go.
typedef struct {
  uint32_t start, end, line, column;
  int32_t parent, previous, after;
  uint16_t symbol, field;
} FlatNode;

typedef struct {
  const void *tree;
  uint32_t count;  // of its nodes and one more; 0 if the budget ran out
} Parsed;

// Opens the thread's arena, which the caller closes once it is done with the tree.
Parsed misnomer_parse(const void *language, const char *source, uint32_t length, uint64_t microseconds);

// Writes the tree to nodes[1:] in preorder.
void misnomer_flatten(Parsed parsed, FlatNode *nodes);
