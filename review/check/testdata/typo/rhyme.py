def record_cession(session, land):
    session.add(land)


def elect_leader(reader):
    return reader.next()
