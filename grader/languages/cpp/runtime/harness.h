/* What steps and unit tests use of the runtime. harness.c and calls.c define it. */
#ifdef __cplusplus
extern "C" {
#endif
void grader_open_request(void);
long long grader_take_integer(void);
char *grader_take_text(void);
void grader_put_tokens(const char *);
void grader_put_text(const char *, long);
void grader_put_count(long);
void grader_undefined(const char *) __attribute__((noreturn));

/* Ends a case that went wrong part of the way through, so that nothing is taken for a leak. */
void grader_leave_early(void) __attribute__((noreturn));
/* Starts a line: a word, and how much has been printed. */
void grader_begin_answer(const char *word);
/* A number's token, which is good until the next call. */
const char *grader_real_token(double value, int is_single);
/* `size` is an array's, in bytes, or -1. `row` is that of each of its rows, or 0. */
void grader_put_c_value(const void *value, int kind, long size, long row);
#ifdef __cplusplus
}
#endif
