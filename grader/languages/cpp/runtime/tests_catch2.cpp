// Runs the tests of Catch2 2 or 3, whose header or source comes ahead of this file.
#include <algorithm>
#include <cctype>

#include "tests.hpp"

#if CATCH_VERSION_MAJOR >= 3
using Listener = Catch::EventListenerBase;

static const Catch::TestCaseInfo &info_of(const Catch::TestCaseHandle &test) {
    return test.getTestCaseInfo();
}
static std::string text_of(const Catch::Tag &tag) { return std::string(tag.original); }
#else
using Listener = Catch::TestEventListenerBase;

static const Catch::TestCaseInfo &info_of(const Catch::TestCase &test) { return test; }
static std::string text_of(const std::string &tag) { return tag; }
#endif

#ifdef GRADER_PREBUILT
// A library that is already built cannot be told to leave signals to the supervisor.
#define DO_NOTHING(name, symbol) \
    void name() __asm__("_ZN5Catch21FatalConditionHandler" symbol); \
    void name() {}
DO_NOTHING(grader_construct, "C1Ev")
DO_NOTHING(grader_destroy, "D1Ev")
DO_NOTHING(grader_engage, "15engage_platformEv")
DO_NOTHING(grader_disengage, "18disengage_platformEv")
#endif

namespace grader_tests {

struct Reporter : Listener {
    using Listener::Listener;
    Names sections;

    void testCaseStarting(const Catch::TestCaseInfo &test) override {
        Listener::testCaseStarting(test);
        running.start(test.name, test.lineInfo.file);
    }

    void sectionStarting(const Catch::SectionInfo &section) override {
        Listener::sectionStarting(section);
        sections.push_back(section.name.substr(std::min(section.name.find_first_not_of(' '),
                                                        section.name.size())));
    }

    void sectionEnded(const Catch::SectionStats &stats) override {
        Listener::sectionEnded(stats);
        sections.pop_back();
    }

#if CATCH_VERSION_MAJOR >= 3
    void assertionEnded(const Catch::AssertionStats &stats) override { note(stats); }
#else
    bool assertionEnded(const Catch::AssertionStats &stats) override { return note(stats), true; }
#endif

    void note(const Catch::AssertionStats &stats) {
        const Catch::AssertionResult &result = stats.assertionResult;
        if (result.isOk()) return;
        std::string assertion = result.hasExpression() ? result.getExpressionInMacro() : "", why;
        std::string message(result.getMessage());
        long line = static_cast<long>(result.getSourceInfo().line);
        if (result.getResultType() == Catch::ResultWas::ThrewException) {
            why = thrown(message);
            // Catch2 gives the last place that it knew, which is not where this happened.
            if (assertion.empty() || assertion.find("{Unknown expression") != std::string::npos)
                assertion.clear(), line = 0;
        } else if (result.getResultType() == Catch::ResultWas::DidntThrowException) {
            why = THREW_NOTHING;
        } else if (result.hasExpandedExpression()) {
            why = FILLED_IN + result.getExpandedExpression();
        }
        for (const auto &info : stats.infoMessages)
            if (why.find(info.message) == std::string::npos) why += '\n' + info.message;
        for (std::size_t depth = 1; depth < sections.size(); depth++)
            why += "\nIn the section: " + sections[depth];
        running.fail(assertion, why, result.getSourceInfo().file, line);
    }

    void testCaseEnded(const Catch::TestCaseStats &stats) override {
        const Catch::Counts &tests = stats.totals.testCases;
        running.finish(tests.failed ? "failed" : tests.passed + tests.failedButOk ? "passed" : "skipped");
        Listener::testCaseEnded(stats);
    }
};

void list_tests() {
    std::vector<const Catch::TestCaseInfo *> all;
    for (const auto &test : Catch::getRegistryHub().getTestCaseRegistry().getAllTests())
        all.push_back(&info_of(test));
    for (const auto *test : all) {
        Names aliases;
        for (const auto &tag : test->tags) aliases.push_back('[' + text_of(tag) + ']');
        // Those that one template makes have their types after a dash.
        auto is_twin = [&](const Catch::TestCaseInfo *other) {
            return other != test && other->lineInfo == test->lineInfo;
        };
        if (std::any_of(all.begin(), all.end(), is_twin))
            aliases.push_back(test->name.substr(0, test->name.rfind(" - ")));
        list_test(test->name, aliases);
    }
}

void run_test(const std::string &name) {
    std::string escaped;
    for (char letter : name) {
        if (std::string("\\[],\"~:").find(letter) != std::string::npos) escaped += '\\';
        escaped += letter;
    }
    const char *arguments[] = {"tests", "--out", "/dev/null", "--rng-seed", "1"};
    Catch::Session session;
    session.applyCommandLine(5, arguments);
    Catch::ConfigData settings = session.configData();
    settings.testsOrTags = {escaped};
    session.useConfigData(settings);
    session.run();
}

}  // namespace grader_tests

using GraderReporter = grader_tests::Reporter;
CATCH_REGISTER_LISTENER(GraderReporter)
