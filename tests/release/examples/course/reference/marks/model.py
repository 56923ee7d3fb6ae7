def passes(mark):
    return mark >= 50


def passes_above(mark):
    return mark > 50
