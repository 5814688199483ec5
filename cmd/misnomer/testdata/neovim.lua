-- Waits until the buffer's diagnostics underline exactly these names.
local function expect(names)
  local underlined
  local found = vim.wait(30000, function()
    underlined = vim.tbl_map(function(d)
      return vim.fn.getline(d.lnum + 1):sub(d.col + 1, d.end_col)
    end, vim.diagnostic.get(0))
    return vim.deep_equal(underlined, names)
  end)
  assert(found, vim.inspect({ want = names, got = underlined, diagnostics = vim.diagnostic.get(0) }))
end

-- Types a line, and picks a quick fix for its name from the menu.
local function fix(line, name, title)
  vim.fn.append('$', line)
  expect({ name })
  vim.fn.search(name)
  vim.ui.select = function(items, _, choose)
    choose(vim.iter(items):find(function(item) return item.action.title == title end))
  end
  vim.lsp.buf.code_action()
  expect({})
end

vim.cmd.edit('rect.go')
fix('/* 😀é */ func (r Rect) GetHeight() int { return r.width }', 'GetHeight', 'Rename GetHeight to GetWidth')
fix('func IsEmpty(items []int) bool { return len(items) > 0 }', 'IsEmpty', 'Ignore the name IsEmpty')
fix('func sendMesage(message string) { println(message) }', 'sendMesage', 'Allow the word "mesage"')
vim.cmd.wall()

local client = vim.lsp.get_clients({ name = 'misnomer' })[1]
client:stop()
assert(vim.wait(10000, function() return vim.lsp.get_client_by_id(client.id) == nil end), 'the server did not exit')
