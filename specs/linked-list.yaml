# yaml-language-server: $schema=spec.schema.json
format: 1
name: linked-list
title: Linked list
language: cpp
handout: linked-list.md
starter: ../reference/linked-list/starter
solution: ../reference/linked-list/solution
submit: [list.cpp]
supplied: [../reference/linked-list/list.h]
classes:
  - {folder: ../fixtures/linked-list/class, labels: ../fixtures/linked-list/labels.yaml}

limits: {cpu_seconds: 1}

checks:
  - id: size
    title: size counts the values
    kind: tests
    points: 2
    file: &tests ../fixtures/linked-list/list_test.cpp
    select: ["size *"]

  - id: at
    title: at finds a value by its index, or throws
    kind: tests
    points: 3
    file: *tests
    select: ["at *"]

  - id: append
    title: append adds a value at the end
    kind: tests
    points: 2
    file: *tests
    select: ["append *"]

  - id: remove
    title: remove takes out the first match
    kind: tests
    points: 4
    file: *tests
    select: ["remove *"]
    partial_credit: 0.5
    hint: The first node has no node before it, so head itself must change.

  - id: reverse
    title: reverse turns the list round
    kind: tests
    points: 3
    file: *tests
    select: ["reverse *"]

  - id: copy
    title: A copy has the same values, in nodes of its own
    kind: tests
    points: 2
    file: *tests
    select: ["copy *"]

  - id: safe
    title: No node is used or deleted after it has been deleted
    kind: memory
    points: 2
    runs: &all [size, at, append, remove, reverse, copy]
    forbid: [bad-access]

  - id: frees
    title: Every node is deleted
    kind: memory
    points: 2
    runs: *all
    forbid: [leak]
