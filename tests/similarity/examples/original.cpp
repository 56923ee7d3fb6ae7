#include <iostream>
#include <vector>
using namespace std;

class Stack {
public:
    void push(int value) { items.push_back(value); }
    int pop() { int top = items.back(); items.pop_back(); return top; }
    bool empty() const { return items.size() == 0; }
private:
    vector<int> items;
};

int evaluate(const string &text) {
    Stack stack;
    for (size_t i = 0; i < text.size(); i++) {
        if (isdigit(text[i])) stack.push(text[i] - '0');
        else if (text[i] == '+') stack.push(stack.pop() + stack.pop());
        else if (text[i] == '*') stack.push(stack.pop() * stack.pop());
    }
    return stack.empty() ? 0 : stack.pop();
}

int main() {
    string line;
    int count = 0;
    while (getline(cin, line)) {
        count++;
        cout << "Result " << count << ": " << evaluate(line) << endl;
    }
}
