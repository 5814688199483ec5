def show(tag):  # want "loops over it; try tags"
    for name in tag:
        print(name)
