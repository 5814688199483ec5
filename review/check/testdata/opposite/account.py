class Account:
    def activate(self):  # want "try deactivate"
        self.active = False

    def mark_as_read(self):  # missed "opposite"
        self.is_read = False

    def is_valid(self):  # want "try is_invalid"
        return not self.valid

    def has_owner(self):  # want "opposite"
        return self.owner is None

    def is_empty(self):  # want "opposite"
        """Tell whether there are no entries."""
        return len(self.entries) > 0

    def contains(self, key):  # want "opposite"
        return key not in self.entries

    def deposit(self, amount):  # want "try withdraw"
        self.balance -= amount

    def get_last_item(self):  # want "try get_first_item"
        return self.items[0]

    # A rare but valid word.
    def unmark(self, node):
        self.marked.discard(node)

    # A twin whose body differs where it matters.
    def first(self):
        return self.items[0]

    def last(self):
        return self.items[-1]


def find_max(values):  # want "try find_min"
    return min(values)


def larger(a, b):  # want "opposite"
    return a if a < b else b


def sort_ascending(values):  # missed "try sort_descending"
    return sorted(values, reverse=True)


def compress(data):  # want "try decompress"
    return zlib.decompress(data)


def to_upper(text):  # want "try to_lower"
    return text.lower()


def is_positive(n):  # want "try is_negative"
    return n < 0


def is_not_none(value):
    return value is not None


def remove_duplicates(values):
    result = []
    for value in values:
        if value not in result:
            result.append(value)
    return result


def get_active_users(users):  # want "try get_inactive_users"
    return [u for u in users if not u.is_active]


def open_connection(conn):  # want "try close_connection"
    conn.flush()
    conn.close()


def resume(backend):
    return backend.pause(False)


def earliest_payment(payments):  # want "extreme.*try latest_payment"
    return max(payments, key=lambda p: p.date)


def latest_start(deadline, close):
    return min(deadline, close)
