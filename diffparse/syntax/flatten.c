#include "flatten.h"

#include <stdbool.h>

#include "arena.h"

// The part of tree-sitter's public API that is used here. The binding's own
// header is in the module cache, where cgo cannot include it.
typedef struct TSParser TSParser;
typedef struct TSTree TSTree;
typedef struct { uint32_t context[4]; const void *id; const TSTree *tree; } TSNode;
typedef struct { const void *tree; const void *id; uint32_t context[3]; } TSTreeCursor;
typedef struct { uint32_t row, column; } TSPoint;

TSParser *ts_parser_new(void);
void ts_parser_delete(TSParser *);
bool ts_parser_set_language(TSParser *, const void *);
void ts_parser_set_timeout_micros(TSParser *, uint64_t);
void ts_parser_set_cancellation_flag(TSParser *, const size_t *);
TSTree *ts_parser_parse_string(TSParser *, const TSTree *, const char *, uint32_t);
TSNode ts_tree_root_node(const TSTree *);
uint32_t ts_node_descendant_count(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_delete(TSTreeCursor *);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);
uint16_t ts_node_symbol(TSNode);
uint32_t ts_node_start_byte(TSNode);
uint32_t ts_node_end_byte(TSNode);
TSPoint ts_node_start_point(TSNode);

void misnomer_flatten(Parsed parsed, FlatNode *nodes) {
  nodes[0] = (FlatNode){.after = 1};
  TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(parsed.tree));
  int32_t count = 1, parent = 0, previous = 0;
  do {
    TSNode node = ts_tree_cursor_current_node(&cursor);
    TSPoint point = ts_node_start_point(node);
    int32_t current = count++;
    nodes[current] = (FlatNode){
        .start = ts_node_start_byte(node),
        .end = ts_node_end_byte(node),
        .line = point.row + 1,
        .column = point.column + 1,
        .parent = parent,
        .previous = previous,
        .after = count,
        .symbol = ts_node_symbol(node),
        .field = ts_tree_cursor_current_field_id(&cursor),
    };
    if (ts_tree_cursor_goto_first_child(&cursor)) {
      parent = current;
      previous = 0;
      continue;
    }
    previous = current;
    while (parent != 0 && !ts_tree_cursor_goto_next_sibling(&cursor)) {
      ts_tree_cursor_goto_parent(&cursor);
      nodes[parent].after = count;
      previous = parent;
      parent = nodes[parent].parent;
    }
  } while (parent != 0);
  ts_tree_cursor_delete(&cursor);
}

Parsed misnomer_parse(const void *language, const char *source, uint32_t length, uint64_t microseconds) {
  const size_t *exhausted = misnomer_arena_open();
  TSParser *parser = ts_parser_new();
  ts_parser_set_language(parser, language);
  ts_parser_set_timeout_micros(parser, microseconds);
  ts_parser_set_cancellation_flag(parser, exhausted);
  TSTree *tree = ts_parser_parse_string(parser, NULL, source, length);
  ts_parser_delete(parser);  // a grammar's scanner may hold memory from malloc
  return (Parsed){tree, tree == NULL ? 0 : 1 + ts_node_descendant_count(ts_tree_root_node(tree))};
}
