// The main of every file of unit tests. Each framework's tests_*.cpp supplies the two functions.
#include <vector>

#include "answers.hpp"

namespace grader_tests {

using grader_answers::token;
using Names = std::vector<std::string>;

void list_tests();
void run_test(const std::string &name);

inline void say(const std::string &tokens) { grader_put_tokens((tokens + '\n').c_str()); }

inline void list_test(const std::string &name, Names aliases) {
    if (name.rfind("Scenario: ", 0) == 0) aliases.push_back(name.substr(sizeof "Scenario:"));
    std::string tokens = token("test") + token(name) + grader_answers::count('[', aliases.size());
    for (const std::string &alias : aliases) tokens += token(alias);
    say(tokens);
}

inline std::string thrown(const std::string &message) {
    const std::type_info *type = abi::__cxa_current_exception_type();
    return "It threw " + (type ? grader_answers::name_of(*type) : "an exception") + ": " + message;
}

const char FILLED_IN[] = "With the values filled in: ";
const char THREW_NOTHING[] = "It should throw an exception, and threw nothing.";

// The test that is running. Whether a failed assertion fails it is the framework's to say.
class Test {
  public:
    void start(const std::string &name, const std::string &file) {
        name_ = name, file_ = file, failure_.clear();
        say(token("start") + token(name));
    }

    void fail(const std::string &assertion, const std::string &why, const char *file, long line) {
        if (!failure_.empty()) return;
        line = file && file_ == file && line > 0 ? line : 0;
        failure_ = token(assertion.substr(0, 1000)) + token(why.substr(0, 8000));
        failure_ += std::to_string(line) + ' ';
    }

    void finish(const char *status) {
        fail("", "", nullptr, 0);
        say(token("result") + token(name_) + token(status) + failure_ + token(""));
        if (status == std::string("failed")) grader_leave_early();
    }

  private:
    std::string name_, file_, failure_;
};

static Test running;

inline std::string take_text() {
    char *taken = grader_take_text();
    std::string text = taken;
    std::free(taken);
    return text;
}

}  // namespace grader_tests

int main() {
    using namespace grader_tests;
    grader_open_request();
    if (take_text() == "run") {
        run_test(take_text());
    } else {
        list_tests();
        say(token("listed"));
    }
}
