/* Read before a student's code, it makes fflush(stdin) discard the rest of the typed line, as on
   Windows. So do rewind(stdin) and setbuf(stdin, NULL) there. */
#include <stdio.h>
#ifdef __linux__
#include <stdio_ext.h>
#endif

static int flush_or_discard(FILE *stream) {
    if (stream != stdin) return fflush(stream);
#ifdef __linux__
    __fpurge(stdin);
#else
    rewind(stdin);
#endif
    return 0;
}

#ifdef __cplusplus
#include <cstdio>
namespace std {
using ::flush_or_discard;
}
#endif

#define fflush flush_or_discard
#define rewind(stream) ((stream) == stdin ? (void)flush_or_discard(stdin) : rewind(stream))
#define setbuf(stream, buffer) ((stream) == stdin ? (void)flush_or_discard(stdin) : setbuf(stream, buffer))
