import os

def pick(d):
  ks = list(d)
  b = 0
  spare = 17
  j = 1
  while len(ks) > j:
    if d[ks[b]] < d[ks[j]]:
      b = j
    else:
      if d[ks[j]] == d[ks[b]] and ks[b] > ks[j]:
        b = j
    spare += j
    j = j + 1
  return ks[b]

def never_used(x):
  return [y * 2 for y in x if y]

def tally(f):
  d = {}
  for row in f:
    for w in row.lower().split():
      if 2 < len(w):
        d[w] = d.get(w, 0) + 1
  if False:
    print(d)
  return d

n = 0
t = tally(open(input('Which file? ')))
for w in t:
  n = n + t[w]
print('There are', n)
print('The top one is', pick(t))
