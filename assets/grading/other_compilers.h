/* What Visual C++, Dev-C++ and Turbo C offer and a beginner's game may use. It is read before code
   that does not compile without it. Nothing here changes the game. */
#ifdef __cplusplus
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <limits>
#include <string>
extern "C" char *gets(char *);
#else
#include <stdio.h>
#endif

#ifndef _WIN32
/* We type whole lines, so a key is the first letter of the next line. */
static int getch(void) {
    static FILE *keyboard;
    char line[256];
    if (!keyboard) keyboard = fdopen(0, "r");
    fflush(stdout);
    return fgets(line, sizeof line, keyboard) && line[0] != '\n' ? line[0] : '\r';
}
#define _getch getch
#define getche getch
#define _getche getch
#define clrscr() printf("\033[2J\033[H")
#define scanf_s scanf
#define printf_s printf

typedef int HANDLE;
#define STD_OUTPUT_HANDLE 1
#define CP_UTF8 65001
#define GetStdHandle(stream) 0
#define Sleep(time) 0
#define Beep(pitch, time) 0
#define SetConsoleCP(page) 0
#define SetConsoleOutputCP(page) 0
#define SetConsoleTitle(title) 0
#define SetConsoleTextAttribute(stream, colour) 0
#endif
