/* Linked last where functions are called, so that by now the student's globals exist and the
   callers are known. */
void grader_make_calls(void);

__attribute__((constructor)) static void call_functions(void) { grader_make_calls(); }

__attribute__((weak)) int main(void) { return 0; }
