// Stands in for <random>: every standard engine draws from the grader, whatever its seed.
#ifndef GRADER_RANDOM
#define GRADER_RANDOM
#include_next <random>

extern "C" {
uint64_t grader_draw(uint64_t low, uint64_t high);
void grader_seeded(void);
void grader_engine_seeded(uint64_t seed);
}

namespace std {
template <class Engine> struct grader_engine : Engine {
    typedef typename Engine::result_type result_type;
    grader_engine() {}
    explicit grader_engine(result_type value) { grader_engine_seeded(value); }
    explicit grader_engine(seed_seq &) { grader_seeded(); }
    void seed(result_type value = 0) { grader_engine_seeded(value); }
    void seed(seed_seq &) { grader_seeded(); }
    void discard(unsigned long long) {}
    result_type operator()() { return grader_draw(Engine::min(), Engine::max()); }
};

struct grader_random_device {
    typedef unsigned result_type;
    grader_random_device() {}
    explicit grader_random_device(const string &) {}
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~0u; }
    double entropy() const { return 32; }
    result_type operator()() { return grader_draw(min(), max()); }
};

typedef grader_engine<default_random_engine> grader_default_random_engine;
typedef grader_engine<knuth_b> grader_knuth_b;
typedef grader_engine<minstd_rand> grader_minstd_rand;
typedef grader_engine<minstd_rand0> grader_minstd_rand0;
typedef grader_engine<mt19937> grader_mt19937;
typedef grader_engine<mt19937_64> grader_mt19937_64;
typedef grader_engine<ranlux24> grader_ranlux24;
typedef grader_engine<ranlux24_base> grader_ranlux24_base;
typedef grader_engine<ranlux48> grader_ranlux48;
typedef grader_engine<ranlux48_base> grader_ranlux48_base;
}  // namespace std

#define default_random_engine grader_default_random_engine
#define knuth_b grader_knuth_b
#define minstd_rand grader_minstd_rand
#define minstd_rand0 grader_minstd_rand0
#define mt19937 grader_mt19937
#define mt19937_64 grader_mt19937_64
#define random_device grader_random_device
#define ranlux24 grader_ranlux24
#define ranlux24_base grader_ranlux24_base
#define ranlux48 grader_ranlux48
#define ranlux48_base grader_ranlux48_base
#endif
