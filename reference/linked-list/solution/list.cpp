#include "list.h"

#include <stdexcept>

List::List(const List& other) {
    Node** end = &head;
    for (const Node* node = other.head; node != nullptr; node = node->next) {
        *end = new Node{node->value, nullptr};
        end = &(*end)->next;
    }
}

List::~List() {
    while (head != nullptr) {
        Node* gone = head;
        head = head->next;
        delete gone;
    }
}

int List::size() const {
    int count = 0;
    for (const Node* node = head; node != nullptr; node = node->next) {
        count += 1;
    }
    return count;
}

int List::at(int index) const {
    int position = 0;
    for (const Node* node = head; node != nullptr; node = node->next) {
        if (position == index) {
            return node->value;
        }
        position += 1;
    }
    throw std::out_of_range("no value has that index");
}

void List::append(int value) {
    Node** end = &head;
    while (*end != nullptr) {
        end = &(*end)->next;
    }
    *end = new Node{value, nullptr};
}

bool List::remove(int value) {
    for (Node** link = &head; *link != nullptr; link = &(*link)->next) {
        if ((*link)->value == value) {
            Node* gone = *link;
            *link = gone->next;
            delete gone;
            return true;
        }
    }
    return false;
}

void List::reverse() {
    Node* done = nullptr;
    while (head != nullptr) {
        Node* rest = head->next;
        head->next = done;
        done = head;
        head = rest;
    }
    head = done;
}
