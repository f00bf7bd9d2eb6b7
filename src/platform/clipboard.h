/* Copying and pasting UTF-8 text. */
#ifndef PLATFORM_CLIPBOARD_H
#define PLATFORM_CLIPBOARD_H

#include "actionlist.h"
#include "platform/input.h"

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
