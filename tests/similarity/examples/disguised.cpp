#include <vector>
#include <iostream>
class Pile
{
  std::vector<int> v;
public:
  bool none() { return v.size() == 0; }
  int take() { int t; t = v.back(); v.pop_back(); return t; }
  void put(int x) { v.push_back(x); }
};
int run(std::string &s);
int main()
{
  std::string s; int n = 0; double spare = 2.5;
  for (; std::getline(std::cin, s);) { n += 1; spare = spare * n; std::cout << "Line " << n << " gives " << run(s) << std::endl; }
}
void banner() { std::cout << "=====" << std::endl; }
int run(std::string &s)
{
  Pile p;
  size_t k = 0;
  while (s.size() > k)
  {
    if (isdigit(s[k])) { p.put(s[k] - '0'); }
    else { if (s[k] == '+') { p.put(p.take() + p.take()); } else if (s[k] == '*') { p.put(p.take() * p.take()); } }
    ++k;
  }
  return p.none() ? 0 : p.take();
}
