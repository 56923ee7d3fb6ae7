#include "list.h"

#include <stdexcept>

List::List(const List& other) {}

List::~List() {}

int List::size() const { return 0; }

int List::at(int index) const { return 0; }

void List::append(int value) {}

bool List::remove(int value) { return false; }

void List::reverse() {}
