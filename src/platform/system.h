/* What a program does differently on a desktop and in a browser. The build picks among the files in
 * systems/, so nothing else needs an #ifdef. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include <stdbool.h>

/* Call it first. It readies standard output and the place for saves, where that needs doing. */
void system_start(void);

/* Shows why the program is giving up, in a place where its user will see it. */
void system_report_failure(const char *message);

/* False in a browser, where a page is left and not quit. */
bool system_can_quit(void);
/* False in a browser, where the name of a file means nothing to the player. */
bool system_shows_files(void);
/* False in a browser that has none, such as an iPhone's. */
bool system_has_full_screen(void);
/* True on a phone or a tablet, as far as can be told before the first touch. */
bool system_expects_touch(void);

/* The page's address with nothing after its path, or "" on a desktop. */
const char *system_page_address(void);
/* Makes a page's address end in ?level=3 or ?lesson=5. A number of 0 leaves it as it is. It
 * may be called every frame. */
void system_set_address(const char *name, int number);

#endif
