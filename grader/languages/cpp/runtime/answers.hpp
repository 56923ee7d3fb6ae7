// Tokens and the types of exceptions, for steps and unit tests in C++.
#include <cxxabi.h>

#include <cstdlib>
#include <string>
#include <typeinfo>

#include "harness.h"

namespace grader_answers {

inline std::string token(const std::string &text, char mark = 'x') {
    std::string hex(1, mark);
    for (unsigned char byte : text) (hex += "0123456789abcdef"[byte / 16]) += "0123456789abcdef"[byte % 16];
    return hex + ' ';
}

inline std::string count(char mark, std::size_t size) { return mark + std::to_string(size) + ' '; }

inline std::string name_of(const std::type_info &type) {
    char *plain = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
    std::string name = plain ? plain : type.name();
    std::free(plain);
    return name.find("basic_string<char,") < 16 ? "std::string" : name;
}

}  // namespace grader_answers
