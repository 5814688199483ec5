class Report:
    def __init__(self, author, reviewer):
        self._author = author
        self._reviewer = reviewer

    @property
    def author(self):  # want "try reviewer"
        return self._reviewer

    def get_latitude(self):  # want "try get_longitude"
        return self.location["longitude"]

    def to_list(self):  # missed "try to_set"
        return set(self.rows)

    def get_user(self, user_id):  # missed "try delete_user"
        self.db.delete(user_id)

    def set_title(self, age):  # missed "try set_age"
        self.age = age

    def load(self, text):
        return self.parser.parse(text)


def sha256_digest(data):  # want "try sha512_digest"
    return hashlib.sha512(data).hexdigest()


def load_json(path):  # missed "try load_yaml"
    with open(path) as file:
        return yaml.safe_load(file)


def json_to_yaml(text):
    return yaml.dump(json.loads(text))


class Car:
    def __init__(self):
        self._limit = 0
        self.top_speed = 90

    @property
    def top_speed(self):
        return self._limit


def encrypt_password(password):  # want "try hash_password"
    return bcrypt.hashpw(password, bcrypt.gensalt())
