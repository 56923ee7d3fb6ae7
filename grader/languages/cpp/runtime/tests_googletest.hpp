// Templates that nearly every file of tests uses. The runner holds their code, once for a class.
// A watched build makes its own, so that what they read of the student's memory is seen.
#if defined(__GLIBCXX__) && (defined(GRADER_RUNNER) || !defined(GRADER_WATCHING))
#ifdef GRADER_RUNNER
#define GRADER_SHARED template
#else
#define GRADER_SHARED extern template
#endif
#define GRADER_EQUALS(Left, Right)                                                    \
    GRADER_SHARED testing::AssertionResult testing::internal::CmpHelperEQ<Left, Right>( \
        const char *, const char *, const Left &, const Right &);

GRADER_EQUALS(int, int)
GRADER_EQUALS(unsigned long, int)
GRADER_EQUALS(unsigned long, unsigned)
GRADER_EQUALS(unsigned long, unsigned long)
GRADER_EQUALS(bool, bool)
GRADER_EQUALS(std::string, std::string)
GRADER_SHARED struct testing::internal::SuiteApiResolver<testing::Test>;
GRADER_SHARED class std::unique_ptr<std::string>;
GRADER_SHARED class std::unique_ptr<std::stringstream>;
#endif
