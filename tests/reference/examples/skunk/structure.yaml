# Model-written and model-labelled.
# loses: checks that must not be "passed". may_lose: the rubric allows either verdict.
# Every other check must pass.

ok-alias-template:
  loses: []
  may_lose: []
  why: "Reference through an alias template; two prototypes in one declaration; unsigned versus uint; a FOREVER macro."
ok-conditional-compilation:
  loses: []
  may_lose: []
  why: "Prototypes in a guarded header; the only default argument is in the #else of an #if 0; globals only under #if 0."
ok-constant-objects:
  loses: []
  may_lose: []
  why: "File-scope const function pointers, a const lambda object, extern const and an enum: none is a mutable global."
ok-default-on-definition:
  loses: []
  may_lose: []
  why: "The default argument is on the definition below main, not the prototype; the only reference is a reference to a pointer."
ok-exceptions-and-friend:
  loses: []
  may_lose: []
  why: "Exceptions end turns and the game; function-try-block main; friend operator defined below main; default argument on a constructor."
ok-namespaces-and-shadowing:
  loses: []
  may_lose: []
  why: "Prototypes in namespaces, defined with qualified names and other spellings; a local that shadows a file-scope const char * is assigned, the global never is."
ok-operators-are-functions:
  loses: []
  may_lose: []
  why: "Exactly four functions: main, a constructor, operator() and operator<<; static const members."
ok-pasted-output:
  loses: []
  may_lose: []
  why: "A game full of apostrophes is pasted in a trailing comment; a global and a function sit in #if 0; no final newline."
ok-templates:
  loses: []
  may_lose: []
  why: "Function templates declared above main and defined below; minstd_rand with discrete_distribution."
default-imitated:
  loses: [default-argument]
  may_lose: []
  why: "A default is imitated by an overload, a member initialiser and a default template parameter; no function has a default argument."
global-engine-in-other-file:
  loses: [no-globals]
  may_lose: []
  why: "An engine in an unnamed namespace of another source file."
global-looks-like-prototype:
  loses: [no-globals]
  may_lose: []
  why: "A global below main written int rollsMade(NONE); which parses like a prototype."
global-strings-assigned:
  loses: [no-globals]
  may_lose: []
  why: "An element of a file-scope array of const char * is assigned in main, so the array counts as a global."
member-defined-above-main:
  loses: [prototypes]
  may_lose: []
  why: "A member function is defined outside its class but above main: neither inside the class nor below main."
no-default-argument:
  loses: [default-argument]
  may_lose: []
  why: "The only default argument is inside a comment."
one-function-above-main:
  loses: [prototypes]
  may_lose: []
  why: "rollDie has a prototype but is defined above main."
only-lambdas:
  loses: [four-functions, reference-parameter, default-argument, prototypes, no-globals]
  may_lose: []
  why: "Only main and lambdas: lambdas count for nothing, and prototypes and no-globals need another function."
only-three-functions:
  loses: [four-functions]
  may_lose: []
  why: "Three functions; a lambda and a commented-out function do not count."
overload-not-declared:
  loses: [prototypes]
  may_lose: []
  why: "An overload of rollDie is defined below main but never declared above it."
pointer-instead-of-reference:
  loses: [reference-parameter]
  may_lose: []
  why: "The total is passed by pointer; & appears only as address-of and in &&."
prototypes-inside-main:
  loses: [prototypes]
  may_lose: []
  why: "Three prototypes are inside main, not above it."
static-data-member:
  loses: [no-globals]
  may_lose: []
  why: "A mutable static data member."
typedef-of-pointer:
  loses: [reference-parameter]
  may_lose: []
  why: "ScoreRef is a typedef of a pointer; the ampersands are address-of and local references, so there is no reference parameter."
