// Given to you, and not handed in. Write the members that have no body in list.cpp.
#ifndef LIST_H
#define LIST_H

struct Node {
    int value;
    Node* next;
};

class List {
public:
    // Takes over a chain of nodes that were made with new.
    explicit List(Node* chain = nullptr) : head(chain) {}
    List(const List& other);
    List& operator=(const List&) = delete;
    ~List();

    const Node* first() const { return head; }
    int size() const;
    int at(int index) const;
    void append(int value);
    bool remove(int value);
    void reverse();

private:
    Node* head = nullptr;
};

#endif
