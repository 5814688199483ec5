def parse_header(path):  # want "only-removes.*os.remove"
    os.remove(path)

def forget_session(path):
    os.remove(path)
