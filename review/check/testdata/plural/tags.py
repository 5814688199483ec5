def show(tag):  # want "loops over it; try tags"
    for name in tag:
        print(name)


def link(users_ids, user_ids):  # want "modifier.*try user_ids"
    return users_ids + user_ids
