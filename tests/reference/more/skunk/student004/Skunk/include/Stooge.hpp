#pragma once
#include <string>
class Stooge {
public:
    explicit Stooge(const std::string& n) : name_(n) {}
    virtual ~Stooge() {}
    bool play(int goal = 100);
protected:
    virtual bool again(int rollsSoFar) const = 0;
private:
    std::string name_;
    int bank_ = 0;
};
struct Chicken : Stooge { Chicken() : Stooge("Larry") {} bool again(int) const override { return false; } };
struct Daring : Stooge { Daring() : Stooge("Curly") {} bool again(int n) const override { return n != 3; } };
struct Crazy : Stooge { Crazy() : Stooge("Moe") {} bool again(int) const override { return true; } };
