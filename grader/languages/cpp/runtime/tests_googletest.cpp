// Runs the tests of GoogleTest, whose header or source comes ahead of this file.
#include <cstring>

#define GRADER_RUNNER
#include "tests.hpp"
#include "tests_googletest.hpp"

#ifdef __GLIBC__
// GoogleTest captures output in /tmp, where the sandbox may not let it write.
extern "C" int mkstemp(char *name) {
    if (std::strncmp(name, "/tmp/", 5) == 0) std::memcpy(name, "././/", 5);
    return mkostemp(name, 0);
}
#endif

namespace grader_tests {

static std::string name_of(const testing::TestInfo &test) {
    return std::string(test.test_suite_name()) + '.' + test.name();
}

struct Reporter : testing::EmptyTestEventListener {
    const testing::TestInfo *ended = nullptr;

    void OnTestStart(const testing::TestInfo &test) override {
        running.start(name_of(test), test.file());
    }

    void OnTestPartResult(const testing::TestPartResult &part) override {
        if (!part.passed()) running.fail("", part.summary(), part.file_name(), part.line_number());
    }

    void OnTestEnd(const testing::TestInfo &test) override { ended = &test; }
};

static testing::UnitTest &start_up() {
    char name[] = "tests", *arguments[] = {name, nullptr};
    int count = 1;
    testing::InitGoogleTest(&count, arguments);
    return *testing::UnitTest::GetInstance();
}

// With parameters, a suite is Prefix/Suite, Suite/0 or Prefix/Suite/0, and a test is Name/0.
static Names aliases_of(const testing::TestInfo &test) {
    std::string suite = test.test_suite_name(), name = test.name();
    if (test.type_param()) suite = suite.substr(0, suite.rfind('/'));
    suite = suite.substr(suite.rfind('/') + 1);
    std::string plain = name.substr(0, name.find('/'));
    return {suite + '.' + plain, suite + '.' + name, plain, name, suite};
}

void list_tests() {
    const testing::UnitTest &all = start_up();
    for (int index = 0; index < all.total_test_suite_count(); index++) {
        const auto &suite = *all.GetTestSuite(index);
        for (int own = 0; own < suite.total_test_count(); own++)
            list_test(name_of(*suite.GetTestInfo(own)), aliases_of(*suite.GetTestInfo(own)));
    }
}

void run_test(const std::string &name) {
    testing::UnitTest &all = start_up();
    testing::GTEST_FLAG(filter) = name;
    delete all.listeners().Release(all.listeners().default_result_printer());
    Reporter *reporter = new Reporter;
    all.listeners().Append(reporter);
    running.start(name, "");
    // A suite's set-up and tear-down count too, so the answer waits for the whole run.
    bool has_failed = all.Run() != 0;
    bool has_run = reporter->ended && !reporter->ended->result()->Skipped();
    running.finish(has_failed ? "failed" : has_run ? "passed" : "skipped");
}

}  // namespace grader_tests
