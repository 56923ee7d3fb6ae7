// Runs the tests of doctest, whose header comes ahead of this file.
#include "tests.hpp"

namespace grader_tests {

static std::string name_of(const doctest::TestCaseData &test) {
    std::string name = test.m_name;
    return name.erase(0, name.find_first_not_of(' '));
}

struct Reporter : doctest::IReporter {
    Names subcases;

    explicit Reporter(const doctest::ContextOptions &) {}

    void report_query(const doctest::QueryData &) override {}
    void test_run_start() override {}
    void test_run_end(const doctest::TestRunStats &) override {}
    void test_case_reenter(const doctest::TestCaseData &) override {}
    void subcase_end() override { subcases.pop_back(); }

    void subcase_start(const doctest::SubcaseSignature &subcase) override {
        subcases.push_back(doctest::String(subcase.m_name).c_str());
    }

    void test_case_start(const doctest::TestCaseData &test) override {
        running.start(name_of(test), doctest::String(test.m_file).c_str());
    }

    void test_case_skipped(const doctest::TestCaseData &test) override {
        test_case_start(test);
        running.finish("skipped");
    }

    void test_case_end(const doctest::CurrentTestCaseStats &stats) override {
#if DOCTEST_VERSION >= 20407
        running.finish(stats.testCaseSuccess ? "passed" : "failed");
#else
        running.finish(stats.failure_flags ? "failed" : "passed");
#endif
    }

    void test_case_exception(const doctest::TestCaseException &error) override {
        running.fail("", thrown(error.error_string.c_str()) + context(), nullptr, 0);
    }

    void log_assert(const doctest::AssertData &data) override {
        using namespace doctest::assertType;
        if (!data.m_failed || data.m_at & is_warn) return;
        std::string why = FILLED_IN + std::string(data.m_decomp.c_str());
        if (data.m_threw)
            why = thrown(data.m_exception.c_str());
        else if (data.m_at & (is_throws | is_throws_as | is_throws_with))
            why = THREW_NOTHING;
        running.fail("", why + context(), data.m_file, data.m_line);
    }

    void log_message(const doctest::MessageData &data) override {
        if (!(data.m_severity & doctest::assertType::is_warn))
            running.fail("", data.m_string.c_str() + context(), data.m_file, data.m_line);
    }

    std::string context() const {
        std::ostringstream said;
        for (int index = 0; index < get_num_active_contexts(); index++)
            get_active_contexts()[index]->stringify(&(said << '\n'));
        for (const std::string &subcase : subcases) said << "\nIn the subcase: " << subcase;
        return said.str();
    }
};

void list_tests() {
    for (const auto &test : doctest::detail::getRegisteredTests()) {
        std::string name = name_of(test);
        Names aliases;
        if (*test.m_test_suite) aliases.push_back(test.m_test_suite);
        if (test.m_template_id != -1) aliases.push_back(name.substr(0, name.find('<')));
        list_test(name, aliases);
    }
}

void run_test(const std::string &name) {
    auto &all = doctest::detail::getRegisteredTests();
    for (auto test = all.begin(); test != all.end();)
        test = name_of(*test) == name ? std::next(test) : all.erase(test);
    doctest::registerReporter<Reporter>("grader", 0, true);
    const char *arguments[] = {"tests", "--reporters=grader", "--no-breaks"};
    doctest::Context(3, arguments).run();
}

}  // namespace grader_tests
