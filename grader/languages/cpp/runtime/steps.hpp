// Lets a step in C++ give a value of any type, or say what it threw. It must stay valid C++11.
#include <exception>
#include <iostream>
#include <sstream>
#include <tuple>
#include <type_traits>
#include <utility>

#include "answers.hpp"

namespace grader_steps {

using grader_answers::count;
using grader_answers::token;

// Of the overloads that suit a type, the one of highest rank is taken.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <bool Holds> using tokens_if = typename std::enable_if<Holds, std::string>::type;

template <class T> std::string tokens(const T &value);

// A beginner's class often lacks const where it could have it.
template <class T> T &loose(const T &value) { return const_cast<T &>(value); }

template <class T> std::string shown(const T &value) {
    std::ostringstream stream;
    stream << loose(value);
    return stream.str();
}

template <class T> std::string items(char mark, T &range) {
    std::string all;
    std::size_t size = 0;
    for (auto &&item : range) all += tokens(item), size++;
    return count(mark, size) + all;
}

template <std::size_t N> struct members {
    template <class T> static std::string of(const T &tuple) {
        return members<N - 1>::of(tuple) + tokens(std::get<N - 1>(tuple));
    }
};
template <> struct members<0> {
    template <class T> static std::string of(const T &) { return ""; }
};

template <class T> using is_text = std::is_same<typename std::remove_cv<T>::type, char>;

template <class T> tokens_if<std::is_same<T, bool>::value> encode(const T &value, rank<9>) {
    return value ? "true " : "false ";
}
template <class T> tokens_if<is_text<T>::value> encode(const T &value, rank<9>) {
    return token(std::string(1, value));
}
template <class T>
tokens_if<std::is_same<T, std::nullptr_t>::value> encode(const T &, rank<9>) {
    return "null ";
}
template <class T>
tokens_if<std::is_same<T, char *>::value || std::is_same<T, const char *>::value>
encode(const T &value, rank<9>) {
    return value ? token(value) : "null ";
}
template <std::size_t N> std::string encode(const char (&value)[N], rank<9>) {
    return token(std::string(value, N).c_str());
}
template <class T> tokens_if<std::is_integral<T>::value> encode(const T &value, rank<8>) {
    return std::to_string(value) + ' ';
}
template <class T> tokens_if<std::is_floating_point<T>::value> encode(const T &value, rank<8>) {
    return grader_real_token(value, std::is_same<T, float>::value);
}
template <class T> tokens_if<std::is_enum<T>::value> encode(const T &value, rank<8>) {
    return tokens(static_cast<long long>(value));
}
template <class T> tokens_if<std::is_array<T>::value> encode(const T &value, rank<8>) {
    return items('[', value);
}
template <class T>
auto encode(const T &value, rank<8>)
    -> tokens_if<is_text<typename T::traits_type::char_type>::value && sizeof(value.data())> {
    return token(std::string(value.data(), value.size()));
}
template <class... T> std::string encode(const std::tuple<T...> &value, rank<8>) {
    return count('[', sizeof...(T)) + members<sizeof...(T)>::of(value);
}
template <class A, class B> std::string encode(const std::pair<A, B> &value, rank<8>) {
    return "[2 " + tokens(value.first) + tokens(value.second);
}
template <class T, class = typename T::mapped_type>
auto encode(const T &value, rank<7>) -> decltype(value.begin()->second, std::string()) {
    std::string all = count('{', value.size());
    for (auto &&pair : value) all += tokens(pair.first), all += tokens(pair.second);
    return all;
}
template <class T, class = typename T::key_type>
auto encode(const T &value, rank<6>) -> decltype(value.begin(), std::string()) {
    return items('(', value);
}
template <class T>
auto encode(const T &value, rank<5>)
    -> decltype(*loose(value).begin(), loose(value).end(), std::string()) {
    return items('[', loose(value));
}
template <class T>
auto encode(const T &value, rank<4>) -> decltype(value.has_value(), *value, std::string()) {
    return value.has_value() ? tokens(*value) : "null ";
}
// An item of a vector<bool>.
template <class T>
auto encode(const T &value, rank<4>) -> decltype(loose(value).flip(), +value, std::string()) {
    return tokens(static_cast<bool>(value));
}
template <class T> tokens_if<std::is_pointer<T>::value> encode(const T &value, rank<3>) {
    return value ? token("a pointer that is not null", '?') : "null ";
}
template <class T, class = typename T::element_type>
auto encode(const T &value, rank<3>) -> decltype(value.get(), std::string()) {
    return tokens(static_cast<const void *>(value.get()));
}
template <class T> std::string encode(const T &, rank<0>) {
    return token("an object of type " + grader_answers::name_of(typeid(T)), '?');
}

template <class T> std::string tokens(const T &value) { return encode(value, rank<9>()); }

inline void answer(const char *word, const std::string &rest = "") {
    std::cout.flush();
    grader_begin_answer(word);
    grader_put_tokens((rest + '\n').c_str());
}

template <class T> void give_value(const T &value) { answer("value", tokens(value) + "null "); }
template <class T> void give_text(const T &value) { answer("value", "null " + token(shown(value))); }
template <class T> void give_both(const T &value) {
    answer("value", tokens(value) + token(shown(value)));
}

// How the Itanium C++ ABI lays out the type of a class with one base, and with several.
struct one_base {
    const void *table, *name;
    const std::type_info *base;
};
struct many_bases {
    const void *table, *name;
    unsigned flags, count;
    struct {
        const std::type_info *type;
        long offset;
    } bases[1];
};

inline std::size_t add_types(const std::type_info &type, std::string &all) {
    std::string layout = typeid(type).name();
    std::size_t added = 1;
    all += token(grader_answers::name_of(type));
    if (layout.find("__si_class") != std::string::npos)
        added += add_types(*reinterpret_cast<const one_base &>(type).base, all);
    if (layout.find("__vmi_class") != std::string::npos) {
        const many_bases &many = reinterpret_cast<const many_bases &>(type);
        for (auto *base = many.bases; base < many.bases + many.count; base++)
            added += add_types(*base->type, all);
    }
    return added;
}

// Called while an exception is being handled.
inline void tell_exception() {
    std::string types, message;
    std::size_t size = add_types(*abi::__cxa_current_exception_type(), types);
    try {
        throw;
    } catch (const std::exception &error) {
        message = error.what();
    } catch (const std::string &text) {
        message = text;
    } catch (const char *text) {
        message = text;
        types = token("const char*");
    } catch (...) {
    }
    answer("raised", count('[', size) + types + token(message) + token(""));
}

}  // namespace grader_steps
