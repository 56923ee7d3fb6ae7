// Stands in for <random>: every standard engine draws from the grader, whatever its seed.
// Libraries differ in how they turn an engine's output into a value, so the usual distributions,
// and shuffle, are replaced too.
#ifndef GRADER_RANDOM
#define GRADER_RANDOM
#include_next <random>

extern "C" {
uint64_t grader_draw(uint64_t low, uint64_t high);
void grader_device_read(void);
uint64_t grader_seeded(uint64_t seed);
void grader_engine_started(uint64_t origin);
}

namespace std {
template <class Engine> struct grader_engine : Engine {
    typedef typename Engine::result_type result_type;
    grader_engine() {}
    explicit grader_engine(result_type value) { seed(value); }
    explicit grader_engine(seed_seq &) { seed(); }
    void seed(result_type value = 0) {
        grader_origin = grader_seeded(value);
        grader_started = false;
    }
    void seed(seed_seq &) { seed(); }
    void discard(unsigned long long) {}
    result_type operator()() {
        grader_use();
        return grader_draw(Engine::min(), Engine::max());
    }
    void grader_use() {
        if (!grader_started) grader_engine_started(grader_origin);
        grader_started = true;
    }
    // The seeding that this engine, or the one that it is a copy of, came from.
    uint64_t grader_origin = 0;
    bool grader_started = false;
};

struct grader_random_device {
    typedef unsigned result_type;
    grader_random_device() {}
    explicit grader_random_device(const string &) {}
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~0u; }
    double entropy() const { return 32; }
    result_type operator()() {
        grader_device_read();
        return grader_draw(min(), max());
    }
};

template <class Source> void grader_use(Source &) {}
template <class Engine> void grader_use(grader_engine<Engine> &engine) { engine.grader_use(); }
inline void grader_use(grader_random_device &) { grader_device_read(); }

template <class Source> uint64_t grader_up_to(Source &source, uint64_t most) {
    grader_use(source);
    return grader_draw(0, most);
}

// From 0 up to 1, with no more digits than the type holds, so that it is never rounded to 1.
template <class Real, size_t Bits = 53, class Source> Real grader_fraction(Source &source) {
    const uint64_t steps = 1ull << (sizeof(Real) > 4 ? 53 : 24);
    return Real(grader_up_to(source, steps - 1)) / Real(steps);
}

#define GRADER_DRAWS(result)                                                                 \
    template <class Source> result operator()(Source &source) {                              \
        return (*this)(source, this->param());                                               \
    }                                                                                        \
    template <class Source> result operator()(Source &source, const param_type &range)

template <class Whole = int>
struct grader_uniform_int_distribution : uniform_int_distribution<Whole> {
    typedef uniform_int_distribution<Whole> library;
    typedef typename library::param_type param_type;
    grader_uniform_int_distribution() {}
    explicit grader_uniform_int_distribution(Whole low) : library(low) {}
    explicit grader_uniform_int_distribution(Whole low, Whole high) : library(low, high) {}
    explicit grader_uniform_int_distribution(const param_type &range) : library(range) {}
    GRADER_DRAWS(Whole) {
        return Whole(range.a() + grader_up_to(source, uint64_t(range.b()) - uint64_t(range.a())));
    }
};

template <class Real = double>
struct grader_uniform_real_distribution : uniform_real_distribution<Real> {
    typedef uniform_real_distribution<Real> library;
    typedef typename library::param_type param_type;
    grader_uniform_real_distribution() {}
    explicit grader_uniform_real_distribution(Real low, Real high = 1) : library(low, high) {}
    explicit grader_uniform_real_distribution(const param_type &range) : library(range) {}
    GRADER_DRAWS(Real) { return range.a() + (range.b() - range.a()) * grader_fraction<Real>(source); }
};

template <class Real = double>
struct grader_normal_distribution : normal_distribution<Real> {
    typedef normal_distribution<Real> library;
    typedef typename library::param_type param_type;
    grader_normal_distribution() {}
    explicit grader_normal_distribution(Real mean, Real spread = 1) : library(mean, spread) {}
    explicit grader_normal_distribution(const param_type &range) : library(range) {}
    GRADER_DRAWS(Real) {
        double radius = __builtin_sqrt(-2 * __builtin_log(1 - grader_fraction<double>(source)));
        double angle = 6.283185307179586 * grader_fraction<double>(source);
        return Real(range.mean() + range.stddev() * radius * __builtin_cos(angle));
    }
};

template <class Real = double>
struct grader_exponential_distribution : exponential_distribution<Real> {
    typedef exponential_distribution<Real> library;
    typedef typename library::param_type param_type;
    grader_exponential_distribution() {}
    explicit grader_exponential_distribution(Real rate) : library(rate) {}
    explicit grader_exponential_distribution(const param_type &range) : library(range) {}
    GRADER_DRAWS(Real) {
        return Real(-__builtin_log(1 - grader_fraction<double>(source)) / range.lambda());
    }
};

struct grader_bernoulli_distribution : bernoulli_distribution {
    grader_bernoulli_distribution() {}
    explicit grader_bernoulli_distribution(double chance) : bernoulli_distribution(chance) {}
    explicit grader_bernoulli_distribution(const param_type &range) : bernoulli_distribution(range) {}
    GRADER_DRAWS(bool) { return grader_fraction<double>(source) < range.p(); }
};

template <class Whole = int>
struct grader_binomial_distribution : binomial_distribution<Whole> {
    typedef binomial_distribution<Whole> library;
    typedef typename library::param_type param_type;
    grader_binomial_distribution() {}
    explicit grader_binomial_distribution(Whole tries, double chance = 0.5) : library(tries, chance) {}
    explicit grader_binomial_distribution(const param_type &range) : library(range) {}
    GRADER_DRAWS(Whole) {
        Whole hits = 0;
        for (Whole left = range.t(); left > 0; left--)
            hits += grader_fraction<double>(source) < range.p();
        return hits;
    }
};

template <class Whole = int>
struct grader_discrete_distribution : discrete_distribution<Whole> {
    typedef discrete_distribution<Whole> library;
    typedef typename library::param_type param_type;
    using library::library;
    grader_discrete_distribution() {}
    grader_discrete_distribution(initializer_list<double> weights) : library(weights) {}
    template <class Place> grader_discrete_distribution(Place first, Place last) : library(first, last) {}
    GRADER_DRAWS(Whole) {
        const vector<double> shares = range.probabilities();
        double left = grader_fraction<double>(source);
        size_t chosen = 0;
        while (chosen + 1 < shares.size() && (left -= shares[chosen]) >= 0) chosen++;
        return Whole(chosen);
    }
};
#undef GRADER_DRAWS

// One draw for each place from the last, as Python and Java shuffle.
template <class Place, class Source> void grader_shuffle(Place first, Place last, Source &source) {
    for (auto place = last - first - 1; place > 0; place--)
        std::iter_swap(first + place, first + decltype(place)(grader_up_to(source, place)));
}

// These fit our engines better than the library's own does, so they are the ones chosen.
template <class Place, class Engine>
void shuffle(Place first, Place last, grader_engine<Engine> &engine) {
    grader_shuffle(first, last, engine);
}
template <class Place, class Engine>
void shuffle(Place first, Place last, grader_engine<Engine> &&engine) {
    grader_shuffle(first, last, engine);
}
template <class Place> void shuffle(Place first, Place last, grader_random_device &device) {
    grader_shuffle(first, last, device);
}
template <class Place> void shuffle(Place first, Place last, grader_random_device &&device) {
    grader_shuffle(first, last, device);
}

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

#define bernoulli_distribution grader_bernoulli_distribution
#define binomial_distribution grader_binomial_distribution
#define default_random_engine grader_default_random_engine
#define discrete_distribution grader_discrete_distribution
#define exponential_distribution grader_exponential_distribution
#define generate_canonical grader_fraction
#define knuth_b grader_knuth_b
#define minstd_rand grader_minstd_rand
#define minstd_rand0 grader_minstd_rand0
#define mt19937 grader_mt19937
#define mt19937_64 grader_mt19937_64
#define normal_distribution grader_normal_distribution
#define random_device grader_random_device
#define ranlux24 grader_ranlux24
#define ranlux24_base grader_ranlux24_base
#define ranlux48 grader_ranlux48
#define ranlux48_base grader_ranlux48_base
#define uniform_int_distribution grader_uniform_int_distribution
#define uniform_real_distribution grader_uniform_real_distribution
#endif
