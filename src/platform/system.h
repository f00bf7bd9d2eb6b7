/* What a program does differently on a desktop and in a browser. The build picks among the files in
 * systems/, so nothing else needs an #ifdef. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include "actionlist.h"
#include "platform/input.h"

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

/* ---- Copying and pasting UTF-8 text ---- */

enum copy_outcome {
    COPY_PENDING,
    COPY_DONE,
    COPY_REFUSED, /* a page has shown the text to copy by hand, and a desktop has printed it */
};

/* An action whose result is COPY_DONE or COPY_REFUSED. Start it in answer to a press, since a
 * browser allows it only then. `text` must last until it starts. */
act clipboard_copy(act_world *world, const char *text);

/* Takes what the player has just pasted, cut to fit. A page also gives the #fragment of a link that
 * is opened in its own tab. */
bool clipboard_take_paste(struct input *input, char *text, size_t size);

#endif
