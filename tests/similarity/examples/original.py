def count_words(lines):
    """How often each word is used."""
    counts = {}
    for line in lines:
        for word in line.lower().split():
            if len(word) > 2:
                counts[word] = counts.get(word, 0) + 1
    return counts


def commonest(counts):
    words = list(counts)
    best = 0
    for i in range(1, len(words)):
        if counts[words[i]] > counts[words[best]]:
            best = i
        elif counts[words[i]] == counts[words[best]] and words[i] < words[best]:
            best = i
    return words[best]


total = 0
table = count_words(open(input("File: ")))
for word in table:
    total += table[word]
print("Words:", total)
print("Commonest:", commonest(table))
