def highest_rank(players):
    return min(p.rank for p in players)


def highest_score(players):  # want "extreme.*try lowest_score"
    return min(p.score for p in players)
